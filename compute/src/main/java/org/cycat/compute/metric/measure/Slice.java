package org.cycat.compute.metric.measure;

import java.util.List;
import java.util.stream.IntStream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.network.PhiModel;
import org.cycat.compute.metric.sampling.Sampler;

/**
 * φ and the error of a metric on a complex curve in the manifold: through a point, the first coordinate of its chart
 * runs over a square around 0 while the others stay. The equations make that a branched cover of the square, and the
 * sheet shown is the one reached along rays from the centre, so a cut runs outwards from each branch point.
 */
public final class Slice {
    public static final int PIXELS = 81;
    public static final double RADIUS = 1.6;

    private static final int MIDDLE = PIXELS / 2;
    private static final double ON_MANIFOLD = 1e-9;

    private final Chart chart;
    private final Geometry geometry;
    private final Complex start;
    private final Frame[] frames = new Frame[PIXELS * PIXELS];
    private final double[] phi = new double[frames.length];
    private final double[] error = new double[frames.length];

    public Slice(PhiModel model, double kappa) {
        geometry = model.geometry();
        Complex[] point =
                new Sampler(geometry).draw(1, 0, Sampler.Purpose.DESIGN).point(0);
        chart = new Chart(geometry, point);
        start = point[chart.free()[0]];
        Frame centre = chart.frame();
        for (int step = 1; step <= PIXELS; step++) {
            centre = move(centre, start.times(1 - (double) step / PIXELS));
        }
        frames[MIDDLE * PIXELS + MIDDLE] = centre;
        IntStream.range(0, frames.length).forEach(pixel -> reach(pixel % PIXELS - MIDDLE, pixel / PIXELS - MIDDLE));
        IntStream.range(0, frames.length).parallel().forEach(pixel -> {
            Complex[] z = frames[pixel].point();
            phi[pixel] = Double.NaN;
            error[pixel] = Double.NaN;
            if (geometry.distance(z) < ON_MANIFOLD) {
                PhiModel.Value value = model.at(z);
                phi[pixel] = value.phi();
                error[pixel] = value.volumeRatio() / kappa - 1;
            }
        });
    }

    private Frame move(Frame from, Complex to) {
        Complex[] displacement = Complex.zeros(geometry.dimension());
        displacement[0] = to.minus(start);
        return chart.frame(displacement, from.point());
    }

    private Frame reach(int x, int y) {
        int pixel = (y + MIDDLE) * PIXELS + x + MIDDLE;
        if (frames[pixel] == null) {
            double inwards = 1 - 1.0 / Math.max(Math.abs(x), Math.abs(y));
            frames[pixel] = move(
                    reach((int) Math.rint(x * inwards), (int) Math.rint(y * inwards)),
                    new Complex(x, -y).times(RADIUS / MIDDLE));
        }
        return frames[pixel];
    }

    /** The homogeneous coordinate that varies. */
    public int variable() {
        return chart.free()[0];
    }

    /** The point where it is zero. */
    public List<Complex> centre() {
        return List.of(reach(0, 0).point());
    }

    /** Row by row from the top. Not a number where the sheet was lost at a branch point. */
    public double[] phi() {
        return phi.clone();
    }

    /** det g/κ|Ω|² − 1, in the same order. */
    public double[] error() {
        return error.clone();
    }
}
