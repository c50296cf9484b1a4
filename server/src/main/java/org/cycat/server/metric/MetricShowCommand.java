package org.cycat.server.metric;

import java.io.IOException;
import java.util.Optional;
import org.cycat.catalog.export.JsonObject;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.measure.Quotient;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.compute.metric.training.Plan;
import org.cycat.fill.computation.metric.Places;
import org.cycat.fill.parameter.Parameter;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Print a checkpoint's recipe and measures. With --json, its history too.")
final class MetricShowCommand extends Subcommand {
    private static final Parameter<Integer> CURVATURE_POINTS = Parameter.count(
                    "curvature_points",
                    "number of curvature points",
                    "For the quotient: points for the Euler number.",
                    100,
                    Sampler.MAX_POINTS)
            .orElse(Plan.CURVATURE_POINTS);

    @Mixin
    private CheckpointArgument argument;

    @Option(names = "--quotient", description = "Measure the metric on the quotient of a quintic by Z5×Z5 instead.")
    private boolean quotient;

    @Mixin
    private ThreadsOption threads;

    @Override
    protected Syntax syntax() {
        return Syntax.of().with(CURVATURE_POINTS);
    }

    @Override
    public Integer call() throws IOException {
        MetricReport report = argument.load(this);
        if (!quotient) {
            if (report.stored() == null) {
                console.note("These are the measures that the file states. 'cycat metric import' takes them again.");
            }
            TrainingProgress.print(console, json, report, true);
            return 0;
        }
        Checkpoint checkpoint = report.checkpoint();
        Quotient space = new Quotient(checkpoint.model());
        int few = arguments().get(CURVATURE_POINTS);
        console.note("Integrating over the fundamental domain.");
        Measures measures = threads.call(() -> space.measure(
                new Sampler(checkpoint.geometry())
                        .draw(Math.max(few, Plan.TEST_POINTS), checkpoint.plan().seed(), Sampler.Purpose.TEST),
                few,
                checkpoint.isSmooth()));
        Long euler = checkpoint.isSmooth() ? space.exactEuler() : null;
        Optional<String> problem = checkpoint.measures() == null
                ? checkpoint.whyNotConverged()
                : measures.whyNotConverged(space.exactVolume());
        problem.ifPresent(reason -> console.note("This metric has not converged: " + reason + "."));
        if (checkpoint.singularPoint() != null) {
            console.note("This manifold is " + Places.singularity(checkpoint.singularPoint()) + ".");
        }
        if (json) {
            console.printJson(new JsonObject()
                    .put("id", checkpoint.id())
                    .put("singular", checkpoint.singularPoint() != null)
                    .put("problem", problem.orElse(null))
                    .putAll(MetricReply.Measured.of(measures, space.exactVolume(), euler)));
        } else {
            console.printFacts(MetricReport.facts(measures, space.exactVolume(), euler));
        }
        return 0;
    }
}
