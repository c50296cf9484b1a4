package org.cycat.server.metric;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.stream.IntStream;
import org.cycat.catalog.export.Content;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.export.JsonObject;
import org.cycat.catalog.export.TableFormat;
import org.cycat.compute.metric.archive.DatasetFile;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.sampling.Singularities;
import org.cycat.fill.computation.metric.Places;
import org.cycat.fill.parameter.Numbers;
import org.cycat.server.cli.ThreadsOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Draw weighted points of a geometry, as CSV or as cymetric's dataset.npz.")
final class MetricSampleCommand extends GeometryCommand {

    @Option(names = "--points", paramLabel = "N", description = "How many. Default: ${DEFAULT-VALUE}.")
    private String points = "1000";

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private String seed = "1";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "A name that ends in .npz gives a dataset. Default: CSV on standard output.")
    private @Nullable Path output;

    @Mixin
    private ThreadsOption threads;

    static boolean isDataset(@Nullable Path file) {
        return String.valueOf(file).toLowerCase(Locale.ROOT).endsWith(".npz");
    }

    @Override
    public Integer call() throws IOException {
        int count = (int) Numbers.parse("number of points", points, 1, Sampler.MAX_POINTS);
        long number = Numbers.parse("seed", seed, 0, Long.MAX_VALUE);
        Geometry geometry = geometry();
        Sampler sampler = new Sampler(geometry);
        threads.call(() -> Singularities.find(sampler))
                .ifPresent(point -> console.note("This manifold is " + Places.singularity(point) + "."));
        if (isDataset(output)) {
            byte[] file = threads.call(() -> DatasetFile.write(geometry, Dataset.draw(sampler, count, number)));
            console.save(output, out -> out.write(file));
            return 0;
        }
        // Not the points that a run of this seed trains or is tested on.
        Sample sample = threads.call(() -> sampler.draw(count, number, Sampler.Purpose.DESIGN, 1));
        Iterator<JsonObject> rows = IntStream.range(0, count)
                .mapToObj(i -> new JsonObject()
                        .putAll(Evaluation.point(geometry.ambient(), sample.point(i)))
                        .put("weight", sample.weight(i)))
                .iterator();
        console.save(
                output,
                out -> Content.writeText(out, text -> {
                    while (json && rows.hasNext()) {
                        text.write(Json.text(rows.next()) + "\n");
                    }
                    TableFormat.csv(rows, text);
                }));
        return 0;
    }
}
