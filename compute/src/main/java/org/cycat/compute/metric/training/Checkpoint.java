package org.cycat.compute.metric.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.cycat.compute.Digests;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Geometry;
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
 * @param singularPoint of the manifold, if one was found
 * @param measures absent if the run was interrupted
 */
public record Checkpoint(
        PhiModel model,
        Plan plan,
        AdamState adam,
        List<Epoch> history,
        @Nullable String dataset,
        @Nullable List<Complex> singularPoint,
        @Nullable Measures measures) {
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

    /** Whether ∫c₃ is the Euler number: the manifold is neither an orbifold nor known to be singular. */
    public boolean isSmooth() {
        return singularPoint == null && !geometry().ambient().isWeighted();
    }

    /** Twelve digits of a hash of the metric and of what it was trained from. */
    public String id() {
        ByteBuffer parameters =
                ByteBuffer.allocate(Float.BYTES * model.network().architecture().parameters());
        parameters.asFloatBuffer().put(model.network().parameters());
        String origin = List.of(
                        geometry().text(),
                        plan.recipe(),
                        plan.seed(),
                        last().number(),
                        measures == null,
                        model.inputs().program().steps(),
                        model.inputs().program().outputs(),
                        model.inputs().reference().potentials())
                .toString();
        return Digests.sha256(origin.getBytes(UTF_8), parameters.array()).substring(0, 12);
    }

    /** With measures taken now, on the plan's test points, which no training uses. */
    Checkpoint measured(Sampler sampler) {
        Sample fresh = sampler.draw(plan.testPoints(), plan.seed(), Sampler.Purpose.TEST);
        return new Checkpoint(
                model,
                plan,
                adam,
                history,
                dataset,
                singularPoint,
                Measures.of(model, fresh, plan.curvaturePoints(), isSmooth()));
    }

    /** Trusts only the metric itself: looks for singular points again, and takes the usual measures afresh. */
    public Checkpoint measuredAgain() {
        Sampler sampler = new Sampler(geometry());
        Plan bounded = plan.withMeasures(
                Math.min(plan.testPoints(), Plan.TEST_POINTS), Math.min(plan.curvaturePoints(), Plan.CURVATURE_POINTS));
        Checkpoint claimed = new Checkpoint(
                model,
                bounded,
                adam,
                history,
                dataset,
                Singularities.find(sampler).orElse(null),
                null);
        return measures == null ? claimed : claimed.measured(sampler);
    }
}
