package org.cycat.fill.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.cicy.CicyEntry;
import org.cycat.catalog.family.cicy.CicyFamily;
import org.cycat.catalog.family.cicy.CicyStore;
import org.cycat.catalog.family.weighted.LinkStore;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.BasisStore;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.EncodedBasis;
import org.cycat.catalog.record.imports.Disagreement;
import org.cycat.catalog.record.imports.ImportRecord;
import org.cycat.catalog.record.imports.ImportStore;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.Transaction;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.Digests;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.Threads;
import org.cycat.compute.cicy.CicyTopology;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.Pools;
import org.cycat.fill.computation.Progress;
import org.cycat.fill.reader.Claim;
import org.cycat.fill.reader.Claims;
import org.cycat.fill.reader.Format;
import org.cycat.fill.reader.Source;
import org.cycat.fill.reader.Subject;
import org.jspecify.annotations.Nullable;

/**
 * One import. It reads the file once to find its mistakes early, then again to compute and compare, and stores all in
 * one transaction. What it stores is computed here; only CICYs and their Hodge numbers are taken from the file.
 */
public final class Import {
    private static final int CHUNK = 500;
    private static final int MAX_UNCHECKED_NAMES = 50;
    private static final int LISTED_WITHOUT_LINK = 10;

    private final Catalog catalog;
    private final List<Source> files;
    private final Progress progress;

    private final Set<WeightSystem> newSystems = new HashSet<>();
    private final Map<String, EncodedBasis> catalogBases = new LinkedHashMap<>();
    private final Map<BasisSummary, EncodedBasis> ownBases = new LinkedHashMap<>();
    private final List<Disagreement> disagreements = new ArrayList<>();
    private final Set<String> unchecked = new LinkedHashSet<>();
    private final List<String> leftOut = new ArrayList<>();
    private @Nullable CicyCheck cicys;
    private int withoutLink;
    private long agreeing;
    private long disagreeing;
    private int compared;

    private Import(Catalog catalog, List<Source> files, Progress progress) {
        this.catalog = catalog;
        this.files = files;
        this.progress = progress;
    }

    /** Computes in the calling thread's fork-join pool. The files are opened several times. */
    public static ImportReport run(Catalog catalog, List<Source> files, boolean dryRun, Progress progress) {
        return new Import(catalog, files, progress).run(dryRun);
    }

    private ImportReport run(boolean dryRun) {

        AtomicInteger records = new AtomicInteger();
        Format format = Claims.read(files, claim -> records.incrementAndGet());
        String sha256 = sha256();
        List<Claim> chunk = new ArrayList<>();
        Claims.read(files, claim -> {
            chunk.add(claim);
            if (chunk.size() == CHUNK) {
                compare(chunk, records.get());
            }
        });
        compare(chunk, records.get());
        if (compared != records.get() || !sha256.equals(sha256())) {
            throw new BadInputException(name() + " changed while it was read. Nothing was stored.");
        }

        ImportRecord file = new ImportRecord(name(), sha256, format.toString(), compared, agreeing, disagreeing);
        List<CicyEntry> newCicys = cicys == null ? List.of() : cicys.added();
        // A file that the catalog knows is still compared, since another version may have read less of it.
        boolean repeated = catalog.imports()
                .find(sha256)
                .filter(known -> catalog.imports().provenance(known).mergedFrom() == null)
                .isPresent();
        if (!dryRun && !repeated) {
            catalog.transact(transaction -> store(transaction, file, newCicys));
        }
        return new ImportReport(
                file,
                repeated
                        ? ImportReport.Outcome.REPEATED
                        : dryRun ? ImportReport.Outcome.DRY_RUN : ImportReport.Outcome.IMPORTED,
                repeated ? 0 : newSystems.size() + newCicys.size(),
                repeated ? 0 : catalogBases.size() + ownBases.size(),
                withoutLink,
                List.copyOf(leftOut),
                List.copyOf(unchecked),
                disagreements);
    }

    private String name() {
        return Comparison.brief(files.stream().map(Source::name).collect(Collectors.joining(" and ")));
    }

    /** Of the file; of a pair, that of their two digests in ascending order. */
    private String sha256() {
        List<String> digests = files.stream().map(Import::sha256).sorted().toList();
        return digests.size() == 1
                ? digests.get(0)
                : Digests.sha256(String.join("", digests).getBytes(UTF_8));
    }

    private static String sha256(Source file) {
        MessageDigest digest = Digests.newSha256();
        try (InputStream bytes = file.opener().open()) {
            bytes.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        } catch (IOException e) {
            throw DataFolder.unreadable(file.name(), e);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** Empties the chunk. */
    private void compare(List<Claim> chunk, int total) {
        int threads = Threads.available();
        List<WeightCheck> checks = Pools.map(
                        chunk,
                        claim -> at(
                                claim,
                                () -> claim.subject() instanceof Subject.Weights subject
                                        ? Optional.of(WeightCheck.of(
                                                catalog,
                                                claim,
                                                subject,
                                                () -> Budget.unlimited().share(threads, 0)))
                                        : Optional.<WeightCheck>empty()))
                .stream()
                .flatMap(Optional::stream)
                .toList();
        checks.forEach(this::gather);
        newSystems.addAll(catalog.links()
                .lacking(checks.stream()
                        .flatMap(check -> Stream.ofNullable(check.weights()))
                        .toList()));
        List<Claim> configurations = chunk.stream()
                .filter(claim -> claim.subject() instanceof Subject.Cicy)
                .toList();
        List<CicyTopology> topologies = Pools.map(
                configurations,
                claim -> at(claim, () -> CicyTopology.of(((Subject.Cicy) claim.subject()).configuration())));
        for (int k = 0; k < configurations.size(); k++) {
            Claim claim = configurations.get(k);
            CicyTopology topology = topologies.get(k);
            gather(at(claim, () -> cicys().check(claim, (Subject.Cicy) claim.subject(), topology)));
        }
        compared += chunk.size();
        chunk.clear();
        progress.advance(compared, total + 1L, compared == total ? "storing" : "");
    }

    private CicyCheck cicys() {
        if (cicys == null) {
            cicys = new CicyCheck(
                    catalog.schema().columns(CicyFamily.CICY), catalog.cicys().firstHand());
        }
        return cicys;
    }

    /** Names the place of a failure. */
    private <T> T at(Claim claim, Supplier<T> check) {
        try {
            return check.get();
        } catch (BadInputException mistake) {
            throw new BadInputException(
                    "%s, %s: %s Nothing was stored.".formatted(name(), claim.place(), mistake.getMessage()));
        } catch (LimitExceededException limit) {
            throw new LimitExceededException(
                    "%s, %s: %s Nothing was stored.".formatted(name(), claim.place(), limit.getMessage()));
        }
    }

    private void gather(WeightCheck check) {
        gather(check.comparison());
        EncodedBasis ours = check.catalogBasis();
        if (ours != null) {
            catalogBases.putIfAbsent(ours.summary().weights().label(), ours);
        }
        EncodedBasis own = check.ownBasis();
        if (own != null
                && catalog.bases().saved(own.summary().weights()).stream()
                        .noneMatch(saved -> saved.summary().equals(own.summary()))) {
            ownBases.putIfAbsent(own.summary(), own);
        }
    }

    private void gather(Comparison comparison) {
        if (comparison.withoutLink != null && ++withoutLink <= LISTED_WITHOUT_LINK) {
            leftOut.add(comparison.place() + ": left out. " + comparison.withoutLink);
        }
        agreeing += comparison.agreeing;
        disagreeing += comparison.disagreements.size();
        comparison.disagreements.stream()
                .limit(ImportRecord.KEPT_DISAGREEMENTS - disagreements.size())
                .forEach(disagreements::add);
        if (!unchecked.containsAll(comparison.unchecked) && unchecked.size() < MAX_UNCHECKED_NAMES) {
            comparison.unchecked.forEach(name -> unchecked.add(Comparison.brief(name)));
        }
    }

    private void store(Transaction transaction, ImportRecord file, List<CicyEntry> newCicys) {
        for (WeightedFamily family : WeightedFamily.ALL) {
            // Links are computed a second time, since a million of them would not fit the memory.
            for (List<WeightSystem> systems : LinkStore.inStoringOrder(newSystems.stream()
                    .filter(weights -> weights.size() == family.variables())
                    .toList())) {
                LinkStore.add(
                        transaction,
                        family,
                        systems.parallelStream().map(Link::of).toList());
            }
        }
        catalogBases
                .values()
                .forEach(basis -> BasisStore.add(
                        transaction,
                        WeightedFamily.containing(basis.summary().weights()).orElseThrow(),
                        basis));
        ownBases.values().forEach(basis -> BasisStore.add(transaction, null, basis));
        newCicys.forEach(entry -> CicyStore.add(transaction, entry));
        ImportStore.add(transaction, file, disagreements);
    }
}
