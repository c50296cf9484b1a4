package org.cycat.compute.metric.measure;

import java.util.List;
import java.util.SplittableRandom;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.ComplexPolynomial;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.symmetry.Layer;
import org.cycat.compute.metric.symmetry.LayerStack;
import org.cycat.compute.metric.symmetry.MonomialMap;

/**
 * The quotient Q = X/Z₅² of a quintic by the group of Eq. 28 of arXiv:2407.06914, and the metric that an invariant model
 * gives it. The action is free, so X → Q is a covering: a point of Q is its representative in the fundamental domain,
 * and a chart of X around that is a chart of Q.
 */
public final class Quotient {
    public static final int ORDER = 25;

    private static final int CYCLE = 5;
    private static final int PROBES = 20;
    private static final double TOLERANCE = 1e-7;

    private final PhiModel model;
    private final LayerStack domain;

    /** Refuses a geometry on which the group does not act freely, and a model that is not invariant. */
    public Quotient(PhiModel model) {
        this.model = model;
        Geometry geometry = model.geometry();
        if (geometry.ambient().isWeighted()
                || geometry.polynomials().size() > 1
                || !geometry.ambient().sizes().equals(List.of(CYCLE))) {
            throw new BadInputException("The quotient by Z5×Z5 is for quintics in P4.");
        }
        domain = LayerStack.of(geometry, List.of(Layer.SHIFT, Layer.FREEROOT));
        requireFree(geometry);
        Sample probes = new Sampler(geometry).draw(PROBES, 0, Sampler.Purpose.DESIGN);
        for (int i = 0; i < PROBES; i++) {
            Complex[] z = probes.point(i);
            if (!(Math.abs(model.phi(z) - model.phi(representative(z))) < TOLERANCE)) {
                throw new BadInputException("This model is not invariant under Z5×Z5, so it gives no metric on the"
                        + " quotient. Train with the recipe best, or with the layers shift and freeroot.");
            }
        }
    }

    /** An element's fixed points are its eigenvectors, which averaging any vector over its powers projects out. */
    private void requireFree(Geometry geometry) {
        List<MonomialMap> generators = domain.generators();
        Complex[] generic = Complex.gaussian(CYCLE, new SplittableRandom(0));
        for (int element = 1; element < ORDER; element++) {
            for (int eigenvalue = 0; eigenvalue < CYCLE; eigenvalue++) {
                Complex[] fixed = Complex.zeros(CYCLE);
                Complex[] z = generic;
                for (int power = 0; power < CYCLE; power++) {
                    fixed = Vectors.add(fixed, Complex.rootOfUnity(-eigenvalue * power, CYCLE), z);
                    for (int k = 0; k < element / CYCLE + element % CYCLE; k++) {
                        z = generators.get(k < element / CYCLE ? 0 : 1).apply(z);
                    }
                }
                ComplexPolynomial quintic = geometry.polynomials().get(0);
                if (quintic.at(geometry.ambient().normalize(fixed)).abs() < TOLERANCE * quintic.length()) {
                    throw new BadInputException(
                            "Z5×Z5 has a fixed point on this quintic, so the quotient is singular.");
                }
            }
        }
    }

    /** The point of the orbit with z₀ = 1 the largest coordinate, and 0 ≤ arg z₁ &lt; 2π/5. */
    public Complex[] representative(Complex[] point) {
        return domain.representative(point);
    }

    /** The same for every point of an orbit. */
    public PhiModel.Value evaluate(Complex[] point, String what) {
        model.geometry().requireOnManifold(point, what);
        return model.evaluate(representative(point), what);
    }

    public double exactVolume() {
        return model.geometry().volume() / ORDER;
    }

    public long exactEuler() {
        return model.geometry().topology().euler().orElseThrow() / ORDER;
    }

    /** Integrates over the fundamental domain. Points of X land there 25 times as densely as they lay on X. */
    public Measures measure(Sample onCover, int curvaturePoints, boolean smooth) {
        return Measures.of(model, onCover.map(this::representative, 1.0 / ORDER), curvaturePoints, smooth);
    }
}
