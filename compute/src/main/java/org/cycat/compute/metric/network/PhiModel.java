package org.cycat.compute.metric.network;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.geometry.Chart;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.symmetry.AlgebraicShape;
import org.cycat.compute.metric.symmetry.Inputs;

/** The metric g = g_ref + ∂∂̄φ, with φ a network of the inputs. Everything here is in double precision. */
public record PhiModel(Inputs inputs, Network network) {
    public PhiModel {
        if (inputs.size() != network.architecture().inputs()) {
            throw new BadInputException("The network takes %d inputs, but is given %d."
                    .formatted(network.architecture().inputs(), inputs.size()));
        }
    }

    /**
     * φ and g at a point.
     *
     * @param patch the homogeneous coordinates that are set to 1
     * @param coordinates those in which g is written there
     * @param volumeRatio det g/|Ω|², which is constant for the Ricci-flat metric
     */
    public record Value(
            double phi, Hermitian metric, List<Integer> patch, List<Integer> coordinates, double volumeRatio) {}

    public Geometry geometry() {
        return inputs.geometry();
    }

    /** Present if φ is an algebraic potential. The one input is then φ itself, which the network passes on. */
    public Optional<AlgebraicShape> algebraic() {
        return network.isIdentity() ? AlgebraicShape.of(inputs) : Optional.empty();
    }

    /** Refuses a point that is not on the manifold. The error calls the point {@code what}. */
    public Value evaluate(Complex[] point, String what) {
        geometry().requireOnManifold(point, what);
        Value value = at(point);
        if (!Double.isFinite(value.phi() + value.volumeRatio())) {
            throw new BadInputException(
                    what + " is a singular point of the manifold or of a layer, where the metric is not defined.");
        }
        return value;
    }

    /** For a point that is known to be on the manifold. */
    public Value at(Complex[] point) {
        Chart chart = new Chart(geometry(), point);
        Frame frame = chart.frame();
        Jet[] radii = inputs.reference().radii(frame);
        Jet phi = network.apply(inputs.at(frame, radii));
        Hermitian metric = inputs.reference().potential(radii).plus(1, phi).hessian();
        return new Value(
                phi.value(),
                metric,
                IntStream.of(chart.patch()).boxed().toList(),
                IntStream.of(chart.free()).boxed().toList(),
                metric.determinant() / frame.omega().norm());
    }

    /** φ for these very coordinates. Only a model that depends on the patch tells them from their multiples. */
    public double phi(Complex[] coordinates) {
        return network.apply(DoubleStream.of(inputs.values(coordinates))
                        .mapToObj(value -> Jet.constant(value, 0))
                        .toArray(Jet[]::new))
                .value();
    }

    /** The whole Kähler potential in a frame, on the smooth branch that the anchor lies on. */
    public Jet potential(Frame frame, Complex[] anchor) {
        Jet[] radii = inputs.reference().radii(frame);
        return inputs.reference().potential(radii).plus(1, network.apply(inputs.at(frame, radii, anchor)));
    }

    public Hermitian metric(Frame frame) {
        Jet[] radii = inputs.reference().radii(frame);
        return inputs.reference()
                .potential(radii)
                .plus(1, network.apply(inputs.at(frame, radii)))
                .hessian();
    }
}
