package org.cycat.tests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.fill.Registry;
import org.cycat.server.Cycat;

/**
 * A little of everything, built once in seconds and served in this process. Tests share it, so they may add saved bases and
 * jobs, but no entries, bases of entries or checkpoints.
 *
 * <p>Its threefolds are marked as the whole family, or the first search would enumerate the rest. They are more than a visitor
 * may download the bases of, and too few to train models on. Those up to degree 12, and the one of degree 225, have their bases.
 *
 * @param metric the id of the Fubini–Study checkpoint on P(1,1,2,2,6)
 * @param saved the number of the saved basis of x^3+y^7
 * @param job the number of a cancelled job
 */
record SmallCatalog(Server server, String metric, String saved, long job) {
    static final String CHEAP_FOURFOLD = "100-119-136-150-170-175";

    private static SmallCatalog built;

    static synchronized SmallCatalog get() {
        if (built == null) {
            // The inner loop runs in two JVMs at once.
            built = build(Outside.ROOT.resolve(
                    "tests/target/small-catalog-" + ProcessHandle.current().pid()));
        }
        return built;
    }

    static Server site() {
        return get().server();
    }

    static Run cycat(String... words) {
        return cycat(Path.of(site().folder()), words);
    }

    static Run cycat(Path folder, String... words) {
        return Run.cycat(Stream.concat(Stream.of(words), Stream.of("--data", folder.toString()))
                .toArray(String[]::new));
    }

    /** Four fourfolds and four complete intersections. */
    static void importOtherFamilies(Path folder) {
        for (String text : List.of(
                "1 1 1 1 1 1\n1 1 1 1 2 6\n1805 1806 151662 931638 2173822 3260733\n" + CHEAP_FOURFOLD,
                "label,configuration,h11,h21\n7890,[4|5],1,101\n7884,[2|3; 2|3],2,83\n7862,[1|2; 1|2; 1|2; 1|2],4,68\n9,[2|3 0; 3|0 4],,")) {
            try {
                Path file = Files.writeString(folder.resolve("families.csv"), text);
                cycat(folder, "import", file.toString()).requireSuccess();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static List<Link> threefolds() {
        return WeightEnumeration.calabiYau(5).stream()
                .filter(weights -> weights.degree() <= 20 || weights.label().equals("22-29-49-50-75"))
                .map(Link::of)
                .toList();
    }

    private static SmallCatalog build(Path folder) {
        Run.delete(folder);
        try (Catalog catalog = Catalog.open(folder, Schema.STANDARD)) {
            catalog.links().addAll(WeightedFamily.CY3, threefolds());
            cycat(folder, "run", "bases", "--query", "degree:..12,225").requireSuccess();
            cycat(folder, "build", "--family", "k3", "--only", "models").requireSuccess();
            importOtherFamilies(folder);
            String saved = cycat(folder, "groebner", "--polynomial", "x^3+y^7", "--save", "--json")
                    .json()
                    .get("id")
                    .asText();
            String metric = cycat(
                            folder,
                            "metric",
                            "train",
                            "1,1,2,2,6",
                            "--recipe=fs",
                            "--test-points=200",
                            "--curvature-points=100",
                            "--json")
                    .json()
                    .get("id")
                    .asText();
            long job = catalog.jobs()
                    .submit("training", "A cancelled training", "{\"geometry\":\"cubic-pair\"}", List.of())
                    .orElseThrow()
                    .id();
            catalog.jobs().cancel(job);
            Server server = new Server(Registry.standard(), Cycat.class, folder, List.of());
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.close();
                Run.delete(folder);
            }));
            server.awaitStatus(status -> status.at("/families/cicy/entries").asInt() > 0
                    && status.at("/families/cy4/entries").asInt() > 0);
            return new SmallCatalog(server, metric, saved, job);
        }
    }
}
