package org.cycat.compute.metric.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.LuDecomposition;
import org.cycat.compute.metric.calculus.Vectors;

/**
 * Holomorphic coordinates near a point: the largest coordinate of each factor is set to 1,
 * those in which the polynomials vary fastest are solved for, and those that remain are the coordinates.
 */
public final class Chart {
    private static final int NEWTON_STEPS = 20;

    /** Newton's method squares the error, so after a step of 1e-9 only rounding is left. */
    private static final double LAST_STEP_SQUARED = 1e-18;

    private final Geometry geometry;
    private final Complex[] centre;
    private final Complex[][] centralJacobian;
    private final int[] patch;
    private final int[] eliminated;
    private final int[] free;

    public Chart(Geometry geometry, Complex[] point) {
        this(geometry, point, true);
    }

    /**
     * Exactly cymetric's choice, which takes each polynomial's largest derivative without regard to the others. It is
     * the same for a hypersurface, and otherwise can be badly conditioned.
     */
    public static Chart ofCymetric(Geometry geometry, Complex[] point) {
        return new Chart(geometry, point, false);
    }

    private Chart(Geometry geometry, Complex[] point, boolean eliminate) {
        this.geometry = geometry;
        patch = geometry.ambient().patch(point);
        centre = geometry.ambient().inPatch(point, patch);
        boolean[] taken = new boolean[point.length];
        for (int i : patch) {
            taken[i] = true;
        }
        centralJacobian = geometry.jacobian(centre);
        eliminated = pivots(centralJacobian.clone(), taken, eliminate);
        free = new int[geometry.dimension()];
        for (int i = 0, a = 0; i < taken.length; i++) {
            if (!taken[i]) {
                free[a++] = i;
            }
        }
    }

    private static int[] pivots(Complex[][] rows, boolean[] taken, boolean eliminate) {
        int[] pivots = new int[rows.length];
        for (int k = 0; k < rows.length; k++) {
            int best = -1;
            for (int i = 0; i < taken.length; i++) {
                best = !taken[i] && (best < 0 || rows[k][i].norm() > rows[k][best].norm()) ? i : best;
            }
            pivots[k] = best;
            taken[best] = true;
            for (int l = k + 1; eliminate && l < rows.length; l++) {
                rows[l] = Vectors.add(rows[l], rows[l][best].over(rows[k][best]).times(-1), rows[k]);
            }
        }
        return pivots;
    }

    /** The homogeneous coordinates that are 1. */
    public int[] patch() {
        return patch.clone();
    }

    /** The homogeneous coordinates that serve as the chart's, in ascending order. */
    public int[] free() {
        return free.clone();
    }

    /** The centre in this patch, then in others: those that cymetric's transition loss compares. */
    public List<Complex[]> patches() {
        Ambient ambient = geometry.ambient();
        List<int[]> choices = new ArrayList<>(List.of(patch));
        for (int i : free) {
            int factor = ambient.factorOf(i);
            for (int[] choice : List.copyOf(choices)) {
                if (choice[factor] == patch[factor]) {
                    int[] other = choice.clone();
                    other[factor] = i;
                    choices.add(other);
                }
            }
        }
        return choices.stream().map(choice -> ambient.inPatch(centre, choice)).toList();
    }

    /** The coordinate frame at the centre. */
    public Frame frame() {
        return frameAt(centre, centralJacobian);
    }

    /** The coordinate frame where the chart's coordinates differ by the given amounts from the centre's. */
    public Frame frame(Complex[] displacement) {
        return frame(displacement, centre);
    }

    /** The same, on the sheet of a point of this chart that is near the one sought. */
    public Frame frame(Complex[] displacement, Complex[] near) {
        Complex[] z = near.clone();
        for (int a = 0; a < free.length; a++) {
            z[free[a]] = centre[free[a]].plus(displacement[a]);
        }
        for (int step = 0; step < NEWTON_STEPS; step++) {
            Complex[] correction = minor(geometry.jacobian(z)).solve(geometry.equations(z));
            for (int k = 0; k < eliminated.length; k++) {
                z[eliminated[k]] = z[eliminated[k]].minus(correction[k]);
            }
            if (Vectors.norm(correction) < LAST_STEP_SQUARED) {
                break;
            }
        }
        return frameAt(z, geometry.jacobian(z));
    }

    private LuDecomposition minor(Complex[][] jacobian) {
        Complex[][] minor = new Complex[eliminated.length][eliminated.length];
        for (int k = 0; k < minor.length; k++) {
            for (int l = 0; l < minor.length; l++) {
                minor[k][l] = jacobian[k][eliminated[l]];
            }
        }
        return new LuDecomposition(minor);
    }

    private Frame frameAt(Complex[] z, Complex[][] jacobian) {
        LuDecomposition minor = minor(jacobian);
        Complex[][] tangents = new Complex[free.length][];
        for (int a = 0; a < free.length; a++) {
            Complex[] column = new Complex[eliminated.length];
            for (int k = 0; k < column.length; k++) {
                column[k] = jacobian[k][free[a]].times(-1);
            }
            Complex[] response = minor.solve(column);
            tangents[a] = Complex.zeros(z.length);
            tangents[a][free[a]] = Complex.ONE;
            for (int k = 0; k < column.length; k++) {
                tangents[a][eliminated[k]] = response[k];
            }
        }
        return new Frame(z, tangents, minor.determinant().reciprocal().times(orientedWeight()));
    }

    /** Ω is the residue of dz/∏p contracted with the Euler fields, which gives these weights and this sign. */
    private double orientedWeight() {
        int[] order = Arrays.copyOf(patch, centre.length);
        System.arraycopy(free, 0, order, patch.length, free.length);
        System.arraycopy(eliminated, 0, order, patch.length + free.length, eliminated.length);
        double product = 1;
        for (int i = 0; i < order.length; i++) {
            product *= i < patch.length ? geometry.ambient().weights().get(order[i]) : 1;
            for (int j = 0; j < i; j++) {
                product *= order[j] > order[i] ? -1 : 1;
            }
        }
        return product;
    }
}
