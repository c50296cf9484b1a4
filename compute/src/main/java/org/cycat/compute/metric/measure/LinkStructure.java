package org.cycat.compute.metric.measure;

import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.calculus.LuDecomposition;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.network.PhiModel;

/**
 * The contact Calabi–Yau structure of a hypersurface's link at a point (Proposition 2 of arXiv:2310.03064). The link is
 * a circle bundle over the hypersurface, with the coordinates x₁, y₁, …, xₙ, yₙ of a chart and the angle θ of
 * zᵢ ↦ exp(iwᵢθ)zᵢ. No component depends on θ.
 *
 * <p>With Ψ the Kähler potential, ω = (i/2)∂∂̄Ψ and η = (t/2π)dθ + Im(∂Ψ)/2, so that dη = ω. On a threefold the three-form is Υ = √κ·Ω,
 * which has the length of dz₁∧dz₂∧dz₃ in a unitary frame as far as the metric is Ricci-flat.
 */
public final class LinkStructure {

    private final Hermitian transverse;
    private final Complex upsilon;
    private final int angle;
    private final double[] eta;

    /** In a frame of a chart, on the branch of that chart's centre. */
    public LinkStructure(PhiModel model, double kappa, Frame frame, Complex[] centre) {
        requireLink(model.geometry());
        angle = 2 * frame.dimension();
        eta = new double[angle + 1];
        Jet potential = model.potential(frame, centre);
        transverse = potential.hessian();
        upsilon = frame.omega().times(Math.sqrt(kappa));
        for (int i = 0; i < angle; i++) {
            eta[i] = potential.derivative(i / 2).times(dz(i / 2, i)).im() / 2;
        }
        eta[angle] = model.geometry().moduli().get(0) / (2 * Math.PI);
    }

    public static void requireLink(Geometry geometry) {
        if (geometry.ambient().factors() > 1 || geometry.polynomials().size() > 1) {
            throw new BadInputException("Only a hypersurface in one projective space has a link.");
        }
    }

    /** dzₐ on the i-th coordinate vector. */
    private static Complex dz(int a, int i) {
        return i / 2 != a ? Complex.ZERO : i % 2 == 0 ? Complex.ONE : Complex.I;
    }

    private Complex hermitian(int i, int j) {
        return i == angle || j == angle
                ? Complex.ZERO
                : transverse
                        .at(i / 2, j / 2)
                        .times(dz(i / 2, i))
                        .times(dz(j / 2, j).conjugate());
    }

    /** The real dimension. */
    public int dimension() {
        return eta.length;
    }

    /** Whether it is a seven-manifold, which has {@link #threeForm}. */
    public boolean hasG2Form() {
        return transverse.size() == 3;
    }

    /** The contact form. */
    public double eta(int i) {
        return eta[i];
    }

    /** The transverse Kähler form. */
    public double omega(int i, int j) {
        return -hermitian(i, j).im();
    }

    /** The Sasakian metric η⊗η + g. */
    public double metric(int i, int j) {
        return eta[i] * eta[j] + hermitian(i, j).re();
    }

    /** The G₂ form η∧ω + Re Υ of Eq. 6. */
    public double threeForm(int i, int j, int k) {
        Complex[][] vectors = IntStream.of(i, j, k)
                .mapToObj(index -> new Complex[] {dz(0, index), dz(1, index), dz(2, index)})
                .toArray(Complex[][]::new);
        return eta[i] * omega(j, k)
                + eta[j] * omega(k, i)
                + eta[k] * omega(i, j)
                + upsilon.times(new LuDecomposition(vectors).determinant()).re();
    }
}
