package org.cycat.server.metric;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.export.TableFormat;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.Choices;
import org.cycat.compute.metric.archive.DatasetFile;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.fill.computation.metric.Places;
import org.cycat.fill.reader.PointsFile;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Print φ and the metric at points, in double precision.")
final class MetricEvaluateCommand extends Subcommand {
    private static final int MAX_POINTS = 100_000;

    @Mixin
    private CheckpointArgument argument;

    @Option(
            names = "--points",
            required = true,
            paramLabel = "FILE",
            description =
                    "CSV, or - for standard input: the real parts of the coordinates, then the imaginary parts. Or a dataset.npz.")
    private Path points;

    @Option(names = "--format", description = "csv (default), json or jsonl.")
    private String format = "csv";

    @Mixin
    private ThreadsOption threads;

    @Override
    protected Syntax syntax() {
        return Syntax.of().with(Evaluation.QUANTITY);
    }

    @Override
    public Integer call() throws IOException {
        Evaluation.Quantity wanted = arguments().get(Evaluation.QUANTITY);
        TableFormat chosen = json
                ? TableFormat.JSONL
                : Choices.parse(
                        "format", format, new TableFormat[] {TableFormat.CSV, TableFormat.JSON, TableFormat.JSONL});

        Checkpoint checkpoint = argument.load(this).checkpoint();
        List<PointsFile.Row> rows = MetricSampleCommand.isDataset(points)
                ? rows(DatasetFile.read(checkpoint.geometry(), Console.readBytes(points, DatasetFile.MAX_BYTES)))
                : PointsFile.parse(Console.read(points), checkpoint.geometry().ambient(), MAX_POINTS);
        Evaluation evaluation = threads.call(() -> Evaluation.of(checkpoint, rows, wanted, Budget.unlimited()));
        checkpoint
                .whyNotConverged()
                .ifPresent(reason -> console.note("This metric has not converged: " + reason + "."));
        if (checkpoint.singularPoint() != null) {
            console.note("This manifold is " + Places.singularity(checkpoint.singularPoint()) + ".");
        }
        console.print(out -> {
            if (chosen == TableFormat.CSV) {
                evaluation.writeCsv(out);
                return;
            }
            for (Object value : chosen == TableFormat.JSON ? List.of(evaluation.rows()) : evaluation.rows()) {
                Json.write(value, out);
                out.write('\n');
            }
        });
        return 0;
    }

    /** The points for training, then those for validation. */
    private static List<PointsFile.Row> rows(Dataset dataset) {
        if (dataset.training().size() + dataset.validation().size() > MAX_POINTS) {
            throw new BadInputException("There are more points than the limit of %d.".formatted(MAX_POINTS));
        }
        return Stream.concat(rows("X_train", dataset.training()), rows("X_val", dataset.validation()))
                .toList();
    }

    private static Stream<PointsFile.Row> rows(String array, Sample sample) {
        return IntStream.range(0, sample.size())
                .mapToObj(i -> new PointsFile.Row("Row " + (i + 1) + " of " + array, List.of(sample.point(i))));
    }
}
