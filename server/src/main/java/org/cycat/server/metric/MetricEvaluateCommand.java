package org.cycat.server.metric;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.export.TableFormat;
import org.cycat.compute.Budget;
import org.cycat.compute.Choices;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.fill.computation.metric.Places;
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
            description = "CSV, or - for standard input: the real parts of the coordinates, then the imaginary parts.")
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
        String text = Console.read(points);
        Checkpoint checkpoint = argument.load(this).checkpoint();
        Evaluation evaluation =
                threads.call(() -> Evaluation.of(checkpoint, text, wanted, MAX_POINTS, Budget.unlimited()));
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
}
