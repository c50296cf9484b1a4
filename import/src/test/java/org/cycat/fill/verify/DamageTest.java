package org.cycat.fill.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.catalog.record.model.StoredModel;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.Job;
import org.cycat.catalog.store.StorageException;
import org.cycat.compute.Budget;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.Standard;
import org.cycat.fill.backup.Backups;
import org.cycat.fill.backup.Recovery;
import org.cycat.fill.computation.basis.Bases;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Damages the bytes of a database. All that was acknowledged must be there, or the damage must be reported. */
@Timeout(value = 15, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamageTest {
    private static final long SEED = Long.getLong("cycat.seed", 1);
    private static final int PLACES = Boolean.getBoolean("cycat.long") ? 2000 : 200;
    private static final String FILE = "database/catalog.mv.db";

    @TempDir
    static Path intact;

    /** The same catalog as a kill leaves it, with no mark of a clean end. */
    @TempDir
    static Path killed;

    private static List<Object> everything;

    @TempDir
    Path folder;

    @BeforeAll
    static void fill(@TempDir Path scratch) throws IOException {
        // Through a backup, so that most bytes of the file are in use.
        ReleasedFormatsTest.unpack(4, scratch);
        try (Catalog old = Catalog.open(scratch, Schema.STANDARD)) {
            Backups.write(old, scratch.resolve("backup"), false, Standard.VERIFIER);
        }
        Backups.restore(scratch.resolve("backup"), intact, Backups.USUAL_LIMIT, Standard.VERIFIER);
        try (Catalog catalog = Catalog.open(intact, Schema.STANDARD)) {
            catalog.jobs().submit("bases", "a job", "{}", List.of());
            for (int k = 1; k <= 3; k++) {
                catalog.bases().save(CatalogPolynomial.basis(WeightSystem.calabiYau(1, k == 3 ? 2 : 1, k)));
            }
            everything = contents(catalog);
            FileUtils.copyDirectory(intact.toFile(), killed.toFile());
            Files.delete(killed.resolve("database/owner"));
        }
    }

    /** Each record by the look-up that users reach it by. */
    private static List<Object> contents(Catalog catalog) {
        List<Object> all = new ArrayList<>();
        for (WeightedFamily family : WeightedFamily.ALL) {
            catalog.listing(family)
                    .readAfter(
                            0,
                            page -> page.forEach(entry -> {
                                all.add(catalog.links().find(family, entry.label()));
                                all.add(catalog.bases().find(family, entry.label()));
                            }));
            all.add(catalog.links().isComplete(family));
            for (StoredModel stored : catalog.models().list(family)) {
                all.add(stored);
                all.add(catalog.models().heldOut(family, stored.model().experiment()));
            }
        }
        for (StoredBasis saved : catalog.bases().saved()) {
            all.add(BasisSummary.of(Bases.read(catalog, saved, Budget.unlimited())));
            all.add(catalog.bases().saved(saved.summary().weights()));
        }
        for (StoredMetric metric : catalog.metrics().list()) {
            all.add(catalog.metrics().find(metric.id()));
            all.add(catalog.metrics().read(metric).id());
        }
        all.add(catalog.cicys().all());
        all.add(catalog.imports().list());
        all.add(catalog.jobs().list().stream().map(Job::id).toList());
        return all;
    }

    private byte[] copy(Path source) throws IOException {
        FileUtils.cleanDirectory(folder.toFile());
        FileUtils.copyDirectory(source.toFile(), folder.toFile());
        return Files.readAllBytes(folder.resolve(FILE));
    }

    private void flip(Path source, int place, int bit) throws IOException {
        byte[] bytes = copy(source);
        bytes[place] ^= (byte) (1 << bit);
        Files.write(folder.resolve(FILE), bytes);
    }

    private boolean isReported(String damage) {
        try (Catalog catalog = Catalog.open(DataFolder.openExisting(folder), Schema.STANDARD)) {
            try (Catalog frozen = catalog.frozen()) {
                if (!Standard.VERIFIER.records(frozen).isClean()) {
                    return true;
                }
            }
            try {
                assertThat(contents(catalog)).as(damage).isEqualTo(everything);
            } catch (StorageException late) {
                throw new AssertionError("Verified, but cannot be read, after " + damage, late);
            }
            return false;
        } catch (StorageException reported) {
            return true;
        }
    }

    private static int[] places(Path source, String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(source.resolve(FILE), ISO_8859_1))
                .results()
                .mapToInt(MatchResult::start)
                .toArray();
    }

    private static int[] chunkHeaders(Path source) throws IOException {
        return IntStream.of(places(source, "chunk:"))
                .filter(at -> at % 4096 == 0)
                .toArray();
    }

    @Test
    @Tag("slow")
    void atRandomPlaces() throws IOException {
        Random random = new Random(SEED);
        int reported = 0;
        for (int round = 0; round < PLACES; round++) {
            Path source = round % 2 == 0 ? intact : killed;
            byte[] bytes = Files.readAllBytes(source.resolve(FILE));
            int place;
            do {
                place = random.nextInt(bytes.length - 16);
                // Not in the padding of a block.
            } while (Arrays.equals(bytes, place, place + 16, new byte[16], 0, 16));
            int bit = random.nextInt(8);
            flip(source, place, bit);
            reported += isReported("bit %d of byte %d in round %d".formatted(bit, place, round)) ? 1 : 0;
        }
        assertThat(reported).isBetween(PLACES / 20, PLACES - PLACES / 20);
    }

    @Test
    @Tag("slow")
    void atEveryChunkHeader() throws IOException {
        for (Path source : List.of(intact, killed)) {
            int reported = 0;
            for (int header : chunkHeaders(source)) {
                flip(source, header, 0);
                reported += isReported("the chunk at " + header) ? 1 : 0;
            }
            assertThat(reported).isPositive();
        }
    }

    @Test
    void whereverALabelIsWritten() throws IOException {
        int[] labels = places(intact, "1-1-1-1-2");
        assertThat(labels).isNotEmpty();
        for (int label : labels) {
            flip(intact, label + 8, 2);
            isReported("the label at " + label);
        }
    }

    private void loseTheLastBasis() throws IOException {
        byte[] bytes = copy(killed);
        int[] headers = chunkHeaders(killed);
        bytes[headers[headers.length - 1]] ^= 1;
        Files.write(folder.resolve(FILE), bytes);
    }

    @Test
    void aLostCommitIsNamedAndTheFileIsLeftAloneUntilItIsRecovered() throws IOException {
        loseTheLastBasis();
        byte[] damaged = Files.readAllBytes(folder.resolve(FILE));
        for (int time = 0; time < 2; time++) {
            assertThatThrownBy(() -> Catalog.open(folder, Schema.STANDARD))
                    .hasMessageContaining("lacks the last write that it had acknowledged")
                    .hasMessageContaining("cycat recover");
        }
        assertThat(folder.resolve(FILE)).hasBinaryContent(damaged);
        assertThat(Recovery.run(folder, Standard.VERIFIER).orElseThrow().resolve(FILE))
                .hasBinaryContent(damaged);
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            assertThat(catalog.bases().saved()).hasSize(3);
            assertThat(catalog.metrics().list()).isNotEmpty();
            assertThat(Standard.VERIFIER.all(catalog, false).faults()).isEmpty();
        }
        assertThat(Recovery.run(folder, Standard.VERIFIER)).isEmpty();
    }

    @Test
    void aCatalogOfTheReleasedFormatKnowsOfALostCommitToo() throws IOException {
        ReleasedFormatsTest.unpack(4, folder);
        byte[] bytes = Files.readAllBytes(folder.resolve(FILE));
        String block = Pattern.compile("block:(\\w+)")
                .matcher(new String(bytes, ISO_8859_1))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        bytes[Integer.parseInt(block, 16) * 4096] ^= 1;
        Files.write(folder.resolve(FILE), bytes);
        assertThatThrownBy(() -> Catalog.open(folder, Schema.STANDARD)).hasMessageContaining("lacks the last writes");
    }

    @Test
    void aFileThatIsEmptyMissingCutOrAnothersIsNoNewCatalog(@TempDir Path other) throws IOException {
        Catalog.open(other, Schema.STANDARD).close();
        byte[] whole = copy(intact);
        for (byte[] bytes : Arrays.asList(
                null,
                new byte[0],
                Arrays.copyOf(whole, 100),
                Arrays.copyOf(whole, 8192),
                Arrays.copyOf(whole, whole.length / 2),
                Files.readAllBytes(other.resolve(FILE)))) {
            copy(intact);
            Files.delete(folder.resolve(FILE));
            if (bytes != null) {
                Files.write(folder.resolve(FILE), bytes);
            }
            assertThatThrownBy(() -> Catalog.open(folder, Schema.STANDARD))
                    .isInstanceOf(StorageException.Damaged.class);
            if (bytes == null || bytes.length == 0) {
                assertThat(Recovery.run(folder, Standard.VERIFIER)).isPresent();
                Catalog.open(folder, Schema.STANDARD).close();
            }
        }
    }

    @Test
    void wrongRecordsAreNotRecovered() throws IOException {
        byte[] bytes = copy(intact);
        IntStream.of(places(intact, "7/3")).forEach(at -> bytes[at] = '8');
        Files.write(folder.resolve(FILE), bytes);
        assertThatThrownBy(() -> Recovery.run(folder, Standard.VERIFIER))
                .hasMessageContaining("does not match its checksum")
                .hasMessageContaining("Nothing was changed");
        assertThat(folder).isDirectoryNotContaining("glob:**damaged-*");
    }
}
