package org.cycat.compute.metric.geometry;

import java.util.Arrays;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Jet;

/**
 * The algebraic potential (t/πk) ln‖Ls‖² of all {@link Sections} s and a lower triangular matrix L. Its metric is pulled back
 * from a projective space, and so is positive for any L.
 */
public final class SectionPotential {
    private final Sections sections;
    private final float[] packed;

    /** By column, then by row. */
    private final double[][] re;

    private final double[][] im;

    /** L is given column by column from the diagonal down, each entry as its real and its imaginary part. */
    public SectionPotential(Sections sections, float[] packed) {
        int size = sections.size();
        if (packed.length != size * (size + 1)) {
            throw new BadInputException("The matrix has %d numbers, but %d sections need %d."
                    .formatted(packed.length, size, size * (size + 1)));
        }
        this.sections = sections;
        this.packed = packed.clone();
        re = new double[size][size];
        im = new double[size][size];
        for (int column = 0, next = 0; column < size; column++) {
            for (int row = column; row < size; row++) {
                re[column][row] = packed[next++];
                im[column][row] = packed[next++];
            }
        }
    }

    public Sections sections() {
        return sections;
    }

    public float[] packed() {
        return packed.clone();
    }

    /** The number t/πk. */
    public double multiple(Geometry geometry) {
        return geometry.moduli().get(0) / (Math.PI * sections.degree());
    }

    /** As a correction to the reference potentials of the factors, which are given. */
    public Jet phi(Geometry geometry, Frame frame, Jet[] radii) {
        Jet difference = squaredLength(frame).log();
        for (Jet radius : radii) {
            difference = difference.plus(-sections.degree(), radius);
        }
        return difference.times(multiple(geometry));
    }

    private Jet squaredLength(Frame frame) {
        double[][] vectors = sections.at(frame);
        double[][] imageRe = new double[vectors.length][re.length];
        double[][] imageIm = new double[vectors.length][re.length];
        for (int column = 0; column < re.length; column++) {
            for (int v = 0; v < vectors.length; v++) {
                addColumn(column, vectors[v][2 * column], vectors[v][2 * column + 1], imageRe[v], imageIm[v]);
            }
        }
        Hermitian.Entries gram = (u, v) -> {
            double sumRe = 0;
            double sumIm = 0;
            for (int i = 0; i < re.length; i++) {
                sumRe += imageRe[u][i] * imageRe[v][i] + imageIm[u][i] * imageIm[v][i];
                sumIm += imageIm[u][i] * imageRe[v][i] - imageRe[u][i] * imageIm[v][i];
            }
            return new Complex(sumRe, sumIm);
        };
        Complex[] gradient = new Complex[frame.dimension()];
        Arrays.setAll(gradient, a -> gram.at(1 + a, 0));
        return Jet.of(gram.at(0, 0).re(), gradient, Hermitian.of(gradient.length, (a, b) -> gram.at(1 + a, 1 + b)));
    }

    private void addColumn(int column, double x, double y, double[] sumRe, double[] sumIm) {
        double[] columnRe = re[column];
        double[] columnIm = im[column];
        for (int row = column; row < sumRe.length; row++) {
            sumRe[row] += x * columnRe[row] - y * columnIm[row];
        }
        for (int row = column; row < sumIm.length; row++) {
            sumIm[row] += x * columnIm[row] + y * columnRe[row];
        }
    }
}
