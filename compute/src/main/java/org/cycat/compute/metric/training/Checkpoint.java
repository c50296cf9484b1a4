package org.cycat.compute.metric.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.cycat.compute.Digests;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.SectionPotential;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.sampling.Singularities;
import org.jspecify.annotations.Nullable;

/**
 * A metric with all that is needed to use it, judge it and train it further.
 *
 * @param history begins before training, and ends with the last epoch done
 * @param dataset the digest of the user's own training points, if it was trained on such
 * @param singularPoint of the manifold, if it has one; without coordinates if that was not located
 * @param measures absent if the run was interrupted
 * @param stop absent too if nothing was trained, or if the file is of format 1
 */
public record Checkpoint(
        PhiModel model,
        Plan plan,
        AdamState adam,
        List<Epoch> history,
        @Nullable String dataset,
        @Nullable List<Complex> singularPoint,
        @Nullable Measures measures,
        @Nullable Stop stop) {
    public Checkpoint {
        history = List.copyOf(history);
    }

    public Geometry geometry() {
        return model.geometry();
    }

    public Epoch last() {
        return history.get(history.size() - 1);
    }

    /** Why this is not to be taken as the Ricci-flat metric, or nothing if it may be. */
    public Optional<String> whyNotConverged() {
        return measures == null
                ? Optional.of("the run was interrupted")
                : measures.whyNotConverged(geometry().volume());
    }

    /** Whether ∫cₙ is the Euler number: the manifold is neither an orbifold nor known to be singular. */
    public boolean isSmooth() {
        return singularPoint == null && !geometry().ambient().isWeighted();
    }

    /** Twelve digits of a hash of the metric and its plan. Numbers enter as bits, since Java versions print them differently. */
    public String id() {
        DoubleStream.Builder numbers = DoubleStream.builder();
        Goal goal = plan.goal();
        DoubleStream.of(
                        last().number(),
                        measures == null ? 0 : 1,
                        goal.epochs(),
                        goal.seconds(),
                        goal.sigma(),
                        plan.testPoints(),
                        plan.curvaturePoints())
                .forEach(numbers);
        for (float parameter : model.network().parameters()) {
            numbers.add(parameter);
        }
        model.inputs()
                .program()
                .steps()
                .forEach(step -> step.products().forEach(product -> numbers.add(product.coefficient())));
        model.inputs()
                .reference()
                .potentials()
                .forEach(potential ->
                        potential.levels().forEach(level -> level.forEach(term -> numbers.add(term.logCoefficient()))));
        SectionPotential sections = model.inputs().sections();
        for (float entry : sections == null ? new float[0] : sections.packed()) {
            numbers.add(entry);
        }
        if (sections != null) {
            sections.sections().exponents().forEach(monomial -> monomial.forEach(numbers::add));
        }
        double[] values = numbers.build().toArray();
        ByteBuffer bits = ByteBuffer.allocate(Double.BYTES * values.length);
        bits.asDoubleBuffer().put(values);
        String origin = geometry().text() + plan.recipe() + " " + plan.seed();
        return Digests.sha256(origin.getBytes(UTF_8), bits.array()).substring(0, 12);
    }

    /** With measures taken now, on the plan's test points, which no training uses. */
    Checkpoint measured(Sampler sampler) {
        Sample fresh = sampler.draw(plan.testPoints(), plan.seed(), Sampler.Purpose.TEST);
        return with(singularPoint, Measures.of(model, fresh, plan.curvaturePoints(), isSmooth()));
    }

    /** The same metric, with other findings about it. */
    public Checkpoint with(@Nullable List<Complex> singular, @Nullable Measures taken) {
        return new Checkpoint(model, plan, adam, history, dataset, singular, taken, stop);
    }

    Checkpoint stopped(@Nullable Stop why) {
        return new Checkpoint(model, plan, adam, history, dataset, singularPoint, measures, why);
    }

    /** Trusts only the metric itself: looks for singular points again, and takes the measures afresh. */
    public Checkpoint measuredAgain() {
        Sampler sampler = new Sampler(geometry());
        Checkpoint searched = with(Singularities.find(sampler).orElse(null), null);
        return measures == null ? searched : searched.measured(sampler);
    }

    /** The first thing that this says of itself which its {@linkplain #measuredAgain fresh measures} do not bear out. */
    public Optional<String> falseClaim(Checkpoint fresh) {
        if ((singularPoint == null) != (fresh.singularPoint == null)) {
            return Optional.of(
                    singularPoint == null
                            ? "its variety is singular, but not marked so"
                            : "its variety is marked singular, but is not");
        }
        if (measures == null) {
            return Optional.empty();
        }
        return measures.falseClaim(Objects.requireNonNull(fresh.measures))
                .or(() -> whyNotConverged().isEmpty()
                        ? fresh.whyNotConverged().map("it is called converged, but "::concat)
                        : fresh.whyNotConverged().isEmpty()
                                ? Optional.of("it has converged, but is not marked so")
                                : Optional.empty());
    }
}
