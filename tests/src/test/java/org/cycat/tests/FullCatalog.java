package org.cycat.tests;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.regression.Experiment;
import org.cycat.compute.regression.Method;
import org.cycat.compute.regression.Ordering;
import org.cycat.compute.regression.Paper;
import org.cycat.compute.regression.Target;
import org.cycat.compute.regression.TrainingData;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.model.Models;
import org.junit.jupiter.api.Tag;

/**
 * The whole catalog, built once for all tests, and the hard way: a server starts on an empty folder, is killed partway,
 * and a second one finishes.
 *
 * @param partway what the first server said just before it was killed
 * @param partialSearch its answer, then, to a query that needs bases
 * @param partialCommand the command line's answer to the same
 * @param resumed what the second server said once it had begun
 */
record FullCatalog(Server server, JsonNode partway, JsonNode partialSearch, Run partialCommand, JsonNode resumed) {
    /** Marks a class or a method for {@link SuiteOrder}, and keeps it out of the inner loop. */
    @Tag("slow")
    @Retention(RetentionPolicy.RUNTIME)
    @interface Needed {}

    static final List<Experiment> ON_ALL = List.of(
            new Experiment(Target.SASAKI_H21, Method.KERNEL),
            new Experiment(Target.SASAKI_H21, Method.PAPER_FORMULA),
            new Experiment(Target.LENGTH, Method.KERNEL));

    private static FullCatalog built;

    static synchronized FullCatalog get() {
        Run.requireSlow("the full catalog");
        if (built == null) {
            built = build(Outside.ROOT.resolve("tests/target/catalog"));
        }
        return built;
    }

    static Server site() {
        return get().server();
    }

    /** The site, once a few fourfolds and complete intersections have been imported. */
    static synchronized Server withOtherFamilies() {
        Server site = site();
        if (site.json("/api/v1/status").at("/families/cicy/entries").asInt() == 0) {
            SmallCatalog.importOtherFamilies(Path.of(site.folder()));
            site.awaitStatus(status -> status.at("/families/cicy/entries").asInt() > 0
                    && status.at("/families/cy4/entries").asInt() > 0);
        }
        return site;
    }

    private static Server serve(Path folder) {
        return new Server(folder, Run::atFullSpeed, "--only", Run.isThorough() ? "models" : "bases");
    }

    /** The stage of models takes a minute. So unless the run is thorough, only those of {@link #ON_ALL} see every entry. */
    private static void trainOnASample(Path folder) {
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            List<TrainingData.Known> known = Models.known(catalog, WeightedFamily.CY3);
            Set<WeightSystem> ofTable1 =
                    Paper.TABLE_1.stream().map(Paper.Row::weights).collect(Collectors.toSet());
            List<TrainingData.Known> cheap = known.stream()
                    .filter(entry -> entry.terms() < 5000)
                    .sorted(Comparator.comparingInt(
                            entry -> entry.link().weights().label().hashCode() % 97))
                    .limit(300)
                    .toList();
            TrainingData all = new TrainingData(known);
            TrainingData timed = new TrainingData(cheap);
            TrainingData sample = new TrainingData(known.stream()
                    .filter(entry -> cheap.contains(entry)
                            || ofTable1.contains(entry.link().weights()))
                    .toList());
            Stream.of(Ordering.values()).forEach(ordering -> timed.runTrials(ordering, 1, () -> {}));
            Experiment.ALL.parallelStream()
                    .forEach(experiment -> catalog.models()
                            .add(
                                    WeightedFamily.CY3,
                                    experiment.run(
                                            ON_ALL.contains(experiment)
                                                    ? all
                                                    : experiment.needsTrials() ? timed : sample,
                                            1)));
        }
        Run.cycat("build", "--family", "k3", "--data", folder.toString()).requireSuccess();
    }

    private static FullCatalog build(Path folder) {
        if (Files.exists(folder)) {
            Run.delete(folder);
        }
        JsonNode partway;
        JsonNode search;
        Run command;
        try (Server first = serve(folder)) {
            search = first.json("/api/v1/cy3?q=groebner_length:1..");
            command = Run.cycat("search", "groebner_length:1..", "--data", folder.toString());
            partway =
                    first.awaitStatus(status -> status.at("/families/cy3/bases").asInt() > 0);
        }
        Server second = serve(folder);
        JsonNode resumed = second.awaitStatus(status ->
                status.at("/running/total").isInt() || status.get("complete").asBoolean());
        second.awaitStatus(status -> status.get("complete").asBoolean());
        if (!Run.isThorough()) {
            trainOnASample(folder);
            second.awaitStatus(status -> !second.json("/api/v1/predict?weights=1,1,4,6")
                    .get("predicted")
                    .isEmpty());
        }
        return new FullCatalog(second, partway, search, command, resumed);
    }
}
