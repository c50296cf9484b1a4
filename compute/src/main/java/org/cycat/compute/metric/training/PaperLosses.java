package org.cycat.compute.metric.training;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.measure.Stencil;
import org.cycat.compute.metric.network.JetPass;
import org.cycat.compute.metric.symmetry.Inputs;

/** The gradients of the losses of §3.2 of arXiv:2407.06914, summed over a batch as cymetric sums them. */
final class PaperLosses {
    /** Single precision leaves the Ricci form an error near 0.003 at this step. */
    private static final double RICCI_STEP = 0.02;

    private final Inputs inputs;
    private final Lanes lanes;
    private final double kappa;

    PaperLosses(Inputs inputs, Lanes lanes, double kappa) {
        this.inputs = inputs;
        this.lanes = lanes;
        this.kappa = kappa;
    }

    /** Eq. 6: weight · |1 − det g/κ|Ω|²|. */
    Hermitian mongeAmpere(double weight, TrainingPoint point, Hermitian g) {
        double scale = point.referenceRatio / kappa;
        return g.adjugate().times(weight * scale * Math.signum(g.determinant() * scale - 1));
    }

    /** The mean over factors of |∫Jⁿ⁻¹∧Jₐ − its exact value|, estimated on the batch, which takes a pass of its own. */
    Lanes.Loss kahlerClass(double weight, List<TrainingPoint> batch) {
        Geometry geometry = inputs.geometry();
        Hermitian[] metrics = lanes.metrics(batch);
        double[] signs = new double[geometry.ambient().factors()];
        Arrays.setAll(
                signs,
                a -> Math.signum(slope(batch, metrics, a) - geometry.topology().slope(a, geometry.moduli())));
        return (i, g) -> {
            TrainingPoint point = batch.get(i);
            Hermitian form = Hermitian.zero(g.size());
            for (int a = 0; a < signs.length; a++) {
                form = form.plus(signs[a] / signs.length, point.forms[a]);
            }
            return g.cross(form).times(weight * point.weight * point.referenceRatio / g.size());
        };
    }

    static double slope(List<TrainingPoint> batch, Hermitian[] metrics, int factor) {
        double sum = 0;
        for (int i = 0; i < metrics.length; i++) {
            TrainingPoint point = batch.get(i);
            sum += point.weight * point.referenceRatio * metrics[i].adjugate().pair(point.forms[factor]);
        }
        return sum / (metrics[0].size() * metrics.length);
    }

    /** The inputs of a point in each patch, its own first. */
    float[][] patches(Complex[] point) {
        return new Chart(inputs.geometry(), point)
                .patches().stream()
                        .map(z -> {
                            double[] values = inputs.values(z);
                            float[] single = new float[values.length];
                            for (int i = 0; i < values.length; i++) {
                                single[i] = (float) values[i];
                            }
                            return single;
                        })
                        .toArray(float[][]::new);
    }

    /** Eq. 7: adds the gradient of weight · Σ|φ(other patch) − φ(own patch)| to a lane. */
    void addTransition(double weight, List<float[][]> points, Lanes.Lane lane) {
        float[][] rows = new float[JetPass.POINTS][];
        float[] factors = new float[JetPass.POINTS];
        for (int from = 0, to = 0; from < points.size(); from = to) {
            int count = 0;
            for (; to < points.size() && count + points.get(to).length <= rows.length; to++) {
                System.arraycopy(points.get(to), 0, rows, count, points.get(to).length);
                count += points.get(to).length;
            }
            lane.values.forward(count, row -> rows[row]);
            int own = 0;
            for (float[][] patches : points.subList(from, to)) {
                double phi = lane.values.phi(own);
                factors[own] = 0;
                for (int row = own + 1; row < own + patches.length; row++) {
                    factors[row] = (float) (weight
                            * Measures.transitionScale(
                                    patches.length, inputs.geometry().dimension())
                            * Math.signum(lane.values.phi(row) - phi));
                    factors[own] -= factors[row];
                }
                own += patches.length;
            }
            lane.values.addValueGradient(factors, lane.gradient);
        }
    }

    /**
     * Adds the gradient of weight · |R| at a point to the lanes, and returns R. With r = ln(det g/|Ω|²) on a stencil,
     * R = tr(g⁻¹∂∂̄r) is linear in the stencil's values of r, and δr = tr(g⁻¹δg).
     */
    double addRicci(double weight, Complex[] point) {
        Chart chart = new Chart(inputs.geometry(), point);
        Frame centre = chart.frame();
        Stencil stencil = new Stencil(
                chart, inputs.reference().at(centre).orthonormalBasis(), RICCI_STEP, Stencil.Reach.ALL_DIRECTIONS);
        List<TrainingPoint> points = stencil.frames().parallelStream()
                .map(frame -> TrainingPoint.near(inputs, frame, centre.point()))
                .toList();
        Hermitian[] metrics = lanes.metrics(points);
        // R has a pole where g degenerates, and the Monge–Ampère loss is what moves g away from there.
        if (!Stream.of(metrics).allMatch(Hermitian::isPositive)) {
            return 0;
        }
        Hermitian ricci = stencil.hessian(k -> Math.log(metrics[k].determinant() * points.get(k).referenceRatio));
        Hermitian inverse = metrics[0].inverse();
        double factor = weight * Math.signum(inverse.pair(ricci));
        lanes.forward(
                points,
                Lanes.descending((i, g) -> g.inverse()
                        .times(inverse.pair(stencil.hessian(k -> k == i ? 1 : 0)))
                        .plus(i == 0 ? -1 : 0, ricci.inBasis(inverse::at))
                        .times(factor)));
        return inverse.pair(ricci);
    }
}
