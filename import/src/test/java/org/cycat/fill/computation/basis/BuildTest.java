package org.cycat.fill.computation.basis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.EnumerationStore;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.catalog.store.Provenance;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.Standard;
import org.cycat.fill.computation.link.Links;
import org.cycat.fill.computation.model.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildTest {
    private static final List<Link> LINKS = Stream.of("1,1,1,1,1", "1,1,2,2,6", "14,15,21,25,30", "22,29,49,50,75")
            .map(weights -> Link.of(WeightParser.parse(weights)))
            .toList();

    @TempDir
    Path folder;

    private static final BasisPlan USUAL = new BasisPlan(null, null, false, Long.MAX_VALUE);

    private static int run(Catalog catalog, String stage) {
        return Standard.run(catalog, WeightedFamily.CY3, stage, Map.of());
    }

    @Test
    void twoBuildsAtOnceDoNothingTwice() {
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            catalog.links().addAll(WeightedFamily.CY3, LINKS);
            CompletableFuture<Integer> other = CompletableFuture.supplyAsync(() -> run(catalog, "bases"));
            assertThat(run(catalog, "bases") + other.join()).isEqualTo(LINKS.size());
            assertThat(run(catalog, "links")).isZero();
        }
    }

    @Test
    void storingEveryCoefficientLaterFillsInOnlyThose() {
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            catalog.links().addAll(WeightedFamily.CY3, LINKS);
            run(catalog, "bases");
            Optional<StoredBasis> before = catalog.bases().find(WeightedFamily.CY3, "14-15-21-25-30");
            assertThat(Standard.run(catalog, WeightedFamily.CY3, "bases", Map.of("store_bases", "true")))
                    .isEqualTo(LINKS.size());
            assertThat(Standard.run(catalog, WeightedFamily.CY3, "bases", Map.of("store_bases", "true")))
                    .isZero();
            assertThat(catalog.bases().find(WeightedFamily.CY3, "14-15-21-25-30"))
                    .isEqualTo(before);
            assertThat(before.orElseThrow().seed()).isNotNull();
        }
    }

    @Test
    void aBasisPastTheMemoryLimitIsLeftOutAndTheOthersAreStored() {
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            catalog.links()
                    .addAll(WeightedFamily.CY3, List.of(Link.of(WeightParser.parse("1,1,12,28,42")), LINKS.get(0)));
            assertThatThrownBy(() -> Standard.run(catalog, WeightedFamily.CY3, "bases", Map.of("memory", "1")))
                    .hasMessage("1 of the bases need more than the memory limit of 1 MB. The others are stored.");
            assertThat(run(catalog, "bases")).isOne();
            assertThat(run(catalog, "models"))
                    .as("too few entries to learn from")
                    .isZero();
        }
    }

    @Test
    void k3SurfacesGetTheirModelsOnceTheyHaveBases() {
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            ToIntFunction<String> build = stage -> Standard.run(catalog, WeightedFamily.K3, stage, Map.of());
            assertThat(build.applyAsInt("links")).isEqualTo(95);
            assertThat(build.applyAsInt("models")).isZero();
            assertThat(new Models().isDone(catalog, WeightedFamily.K3)).isFalse();
            assertThat(build.applyAsInt("bases")).isEqualTo(95);
            assertThat(build.applyAsInt("models")).isEqualTo(4);
            assertThat(new Models().isDone(catalog, WeightedFamily.K3)).isTrue();
            assertThat(catalog.models()
                            .forecaster(WeightedFamily.K3)
                            .forecast(WeightParser.parse("1,1,4,6"))
                            .estimates())
                    .hasSize(4);
        }
    }

    @Test
    void anEnumerationThatWasStoppedGoesOnFromItsStoredParts() {
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            int parts = WeightEnumeration.parts(4);
            // Every part but one is stored, and as if it had found nothing, so what is searched again shows.
            int left = IntStream.range(0, parts)
                    .filter(part -> !WeightEnumeration.part(4, part).isEmpty())
                    .findFirst()
                    .orElseThrow();
            new EnumerationStore(catalog.database(), WeightedFamily.K3, Provenance.VERSION + "/" + parts)
                    .add(IntStream.range(0, parts)
                            .filter(part -> part != left)
                            .mapToObj(part -> new EnumerationStore.Part(part, List.of()))
                            .toList());

            assertThat(Standard.run(catalog, WeightedFamily.K3, "links", Map.of()))
                    .isEqualTo(WeightEnumeration.part(4, left).size())
                    .isLessThan(95);
        }
    }

    @Test
    void aTimeBudgetStoresTheCheapestAndGivesUpTheRestWithoutFailing() {
        List<WeightSystem> fourfolds = Stream.of("1,1,84,516,1204,1806", "100-119-136-150-170-175")
                .map(WeightParser::parse)
                .toList();
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            Links.store(WeightedFamily.CY4, fourfolds, Standard.at(catalog));

            assertThat(USUAL.pending(catalog, WeightedFamily.CY4)).containsExactly(fourfolds.get(1), fourfolds.get(0));
            assertThat(new BasisFiller(
                                    WeightedFamily.CY4,
                                    new BasisPlan(null, Duration.ZERO, false, Long.MAX_VALUE),
                                    Standard.at(catalog))
                            .run(fourfolds))
                    .isZero();
            assertThat(Standard.run(catalog, WeightedFamily.CY4, "bases", Map.of("q", "w1:2..", "seconds", "300")))
                    .isOne();
            assertThat(USUAL.pending(catalog, WeightedFamily.CY4)).containsExactly(fourfolds.get(0));
        }
    }

    @Test
    void aLinkThatDisagreesWithItsBasisFailsTheBuild() {
        Link quintic = LINKS.get(0);
        Link wrong =
                new Link(quintic.weights(), quintic.terms(), LINKS.get(1).graded(), quintic.torsion(), quintic.hodge());
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            catalog.links().addAll(WeightedFamily.CY3, List.of(wrong));
            assertThatThrownBy(() -> run(catalog, "bases")).hasMessageContaining("the closed formulas give");
            assertThat(catalog.bases().find(WeightedFamily.CY3, "1-1-1-1-1")).isEmpty();
        }
    }
}
