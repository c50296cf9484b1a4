package org.cycat.compute.metric.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.measure.Curvature;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.network.Activation;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.Architecture;
import org.cycat.compute.metric.network.Network;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.sampling.Singularities;
import org.cycat.compute.metric.symmetry.Inputs;
import org.jspecify.annotations.Nullable;

/** Trains metrics. Work runs in the caller's fork-join pool, and needs the {@link org.cycat.compute.VectorApi}. */
public final class Training {
    /** Enough for the shape of a curve, as they are the same points every time. */
    private static final int CURVE_POINTS = 48;

    /** Curves of long runs are thinned, so that reports take a small share of the time and of the file. */
    private static final double REPORT_GROWTH = 0.02;

    private static final double REPORT_SECONDS = 1;

    /** A report is also the moment at which a run can be saved. */
    private static final double LONGEST_SILENCE = 30;

    private final long started = System.nanoTime();
    private final Sampler sampler;
    private final TrainingListener listener;
    private final List<Epoch> history = new ArrayList<>();
    private double secondsBefore;

    private Training(Geometry geometry, TrainingListener listener) {
        sampler = new Sampler(geometry);
        this.listener = listener;
    }

    /** Trains on points that it draws, or, for the paper's recipes, on the user's. */
    public static Checkpoint run(Geometry geometry, Plan plan, @Nullable Dataset dataset, TrainingListener listener) {
        if (dataset != null && plan.recipe().method() != Recipe.Method.ADAM) {
            throw new BadInputException(
                    "Only the paper's recipes train on a dataset: %s draws the points that it needs."
                            .formatted(plan.recipe()));
        }
        Training training = new Training(geometry, listener);
        List<Complex> singular = Singularities.find(training.sampler).orElse(null);
        Checkpoint start = new Checkpoint(
                training.untrained(plan),
                plan,
                AdamState.fresh(plan.adam().learningRate()),
                List.of(),
                dataset == null ? null : dataset.digest(),
                singular,
                null,
                null);
        return training.train(start, dataset);
    }

    /** Goes on until the goal, which counts the epochs and seconds already spent. */
    public static Checkpoint resume(
            Checkpoint checkpoint, Goal goal, @Nullable Dataset dataset, TrainingListener listener) {
        if (!Objects.equals(checkpoint.dataset(), dataset == null ? null : dataset.digest())) {
            throw new BadInputException(
                    checkpoint.dataset() == null
                            ? "This checkpoint was trained on points drawn from its seed, and goes on with those."
                            : "This checkpoint was trained on a dataset file. Give that same file again.");
        }
        Training training = new Training(checkpoint.geometry(), listener);
        training.history.addAll(checkpoint.history());
        training.secondsBefore = checkpoint.last().seconds();
        return training.train(
                new Checkpoint(
                        checkpoint.model(),
                        checkpoint.plan().withGoal(goal),
                        checkpoint.adam(),
                        checkpoint.history(),
                        checkpoint.dataset(),
                        // What a file says of it is not believed.
                        Singularities.find(training.sampler).orElse(null),
                        null,
                        null),
                dataset);
    }

    private PhiModel untrained(Plan plan) {
        if (plan.recipe().equals(Recipe.BEST)) {
            return BestModel.untrained(sampler, plan);
        }
        if (sampler.geometry().ambient().isWeighted() && !plan.recipe().equals(Recipe.FS)) {
            throw new BadInputException(
                    "The paper's recipes are for unweighted projective spaces. Use the recipe best.");
        }
        Inputs inputs = Inputs.ofLayers(sampler.geometry(), plan.recipe().layers());
        if (plan.recipe().equals(Recipe.FS)) {
            Architecture least = new Architecture(inputs.size(), Architecture.WIDTH_STEP, 1, Activation.GELU);
            return new PhiModel(inputs, new Network(least, new float[least.parameters()]));
        }
        Architecture shape =
                new Architecture(inputs.size(), plan.adam().width(), plan.adam().depth(), Activation.GELU);
        return new PhiModel(inputs, new Network(shape, shape.initialize(plan.seed())));
    }

    private Trainer trainer(Checkpoint start, @Nullable Dataset dataset) {
        Plan plan = start.plan();
        if (plan.recipe().method() == Recipe.Method.ADAM) {
            return new AdamTrainer(
                    start.model(),
                    plan,
                    start.adam(),
                    dataset != null
                            ? dataset
                            : Dataset.draw(sampler, plan.adam().points(), plan.seed()));
        }
        if (start.model().algebraic().isPresent() && start.model().inputs().sections() != null) {
            return new SectionTrainer(start.model(), sampler, plan.seed(), start.adam());
        }
        return start.model().algebraic().isPresent()
                ? new InvariantTrainer(start.model(), sampler, plan.seed(), start.adam())
                : new GaussNewtonTrainer(start.model(), sampler, plan.seed(), start.adam());
    }

    private Checkpoint train(Checkpoint start, @Nullable Dataset dataset) {
        Goal goal = start.plan().goal();
        int first = history.isEmpty() ? 0 : start.last().number();
        int last = start.plan().recipe().equals(Recipe.FS) ? 0 : goal.epochs();
        Sample curvePoints = sampler.draw(CURVE_POINTS, start.plan().seed(), Sampler.Purpose.VALIDATION, 1);
        Checkpoint current = start;
        Stop stop;
        try (Trainer trainer = trainer(start, dataset)) {
            Validation validation = trainer.validation();
            if (history.isEmpty()) {
                current = report(current, trainer, validation, 0, curvePoints);
            }
            int epoch = first;
            double epochSeconds = 0;
            while ((stop = stop(goal, trainer, validation, last - epoch, epochSeconds)) == null) {
                if (listener.stopRequested()) {
                    return epoch > current.last().number()
                            ? report(current, trainer, validation, epoch, curvePoints)
                            : current;
                }
                double before = seconds();
                trainer.advance(
                        ++epoch,
                        Math.max(
                                (epoch - first - 1.0) / (last - first),
                                (before - secondsBefore) / (goal.seconds() - secondsBefore)));
                validation = trainer.validation();
                if (isDue(current, epoch)) {
                    current = report(current, trainer, validation, epoch, curvePoints);
                }
                epochSeconds = seconds() - before;
            }
            if (epoch > current.last().number()) {
                current = report(current, trainer, validation, epoch, curvePoints);
            }
        }
        listener.measuring();
        return current.stopped(start.plan().recipe().equals(Recipe.FS) ? null : stop)
                .measured(sampler);
    }

    private @Nullable Stop stop(
            Goal goal, Trainer trainer, Validation validation, int epochsLeft, double epochSeconds) {
        if (validation.sigma() <= goal.sigma() && validation.nonPositive() == 0) {
            return Stop.TARGET;
        }
        if (epochsLeft <= 0) {
            return Stop.EPOCHS;
        }
        if (trainer.hasStalled()) {
            return Stop.STALL;
        }
        return seconds() + epochSeconds * trainer.growth() < goal.seconds() ? null : Stop.TIME;
    }

    private boolean isDue(Checkpoint current, int epoch) {
        Epoch previous = current.last();
        if (seconds() - previous.seconds() > LONGEST_SILENCE) {
            return true;
        }
        return epoch - previous.number() >= REPORT_GROWTH * epoch
                && (current.plan().recipe().method() == Recipe.Method.ADAM
                        || seconds() - previous.seconds() >= REPORT_SECONDS);
    }

    private Checkpoint report(
            Checkpoint previous, Trainer trainer, Validation validation, int number, Sample curvePoints) {
        PhiModel model = trainer.model();
        double ricci = meanOver(
                curvePoints,
                z -> Curvature.at(model, z, false)
                        .map(at -> Math.abs(at.scalar()))
                        .orElse(0.0));
        double transition = meanOver(curvePoints, z -> Measures.transition(model, z));
        Epoch epoch = new Epoch(
                number,
                seconds(),
                validation.sigma(),
                validation.mongeAmpere(),
                ricci,
                transition,
                validation.volume());
        history.add(epoch);
        Checkpoint checkpoint = new Checkpoint(
                model,
                previous.plan(),
                trainer.adam(),
                history,
                previous.dataset(),
                previous.singularPoint(),
                null,
                null);
        listener.progressed(epoch, checkpoint);
        return checkpoint;
    }

    private static double meanOver(Sample points, ToDoubleFunction<Complex[]> f) {
        return DoubleStream.of(IntStream.range(0, points.size())
                                .parallel()
                                .mapToDouble(i -> f.applyAsDouble(points.point(i)))
                                .toArray())
                        .sum()
                / points.size();
    }

    private double seconds() {
        return secondsBefore + (System.nanoTime() - started) / 1e9;
    }
}
