package org.cycat.compute.metric.geometry;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Digests;
import org.cycat.compute.cicy.Configuration;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.weights.WeightSystem;

/**
 * A Calabi–Yau manifold with a Kähler class: a complete intersection in a product of projective spaces, or a
 * quasi-smooth hypersurface in a weighted projective space. {@link GeometryFile} and {@link Geometries} make them.
 */
public final class Geometry {
    public static final int MAX_DIMENSION = 4;

    /** Points stored in single precision are this close. */
    private static final double ON_MANIFOLD = 1e-5;

    private final String name;
    private final String text;
    private final Ambient ambient;
    private final List<ComplexPolynomial> polynomials;
    private final List<Polynomial> exact;
    private final List<Double> moduli;
    private final ComplexPolynomial[][] derivatives;
    private final Topology topology;

    Geometry(
            String name,
            String text,
            Ambient ambient,
            List<Polynomial> exact,
            List<ComplexPolynomial> polynomials,
            List<Double> moduli) {
        this.exact = List.copyOf(exact);
        this.name = name;
        this.text = text;
        this.ambient = ambient;
        this.polynomials = List.copyOf(polynomials);
        this.moduli = List.copyOf(moduli);
        topology = new Topology(ambient, polynomials);
        derivatives = new ComplexPolynomial[polynomials.size()][ambient.size()];
        for (int k = 0; k < derivatives.length; k++) {
            Arrays.setAll(derivatives[k], polynomials.get(k)::derivative);
        }
    }

    public String name() {
        return name;
    }

    /** A geometry file that gives this geometry again, spelt in one standard way. */
    public String text() {
        return "name: " + name + "\n" + text;
    }

    /** The file without its name. Two geometries with the same definition are the same. */
    public String definition() {
        return text;
    }

    /** A short hash of the definition. */
    public String fingerprint() {
        return Digests.sha256(text.getBytes(UTF_8)).substring(0, 16);
    }

    /** The ascending weights, if this is a hypersurface in one projective space. */
    public Optional<WeightSystem> weightSystem() {
        return ambient.factors() == 1 && polynomials.size() == 1
                ? Optional.of(new WeightSystem(
                                ambient.weights(), ambient.anticanonicalDegree().get(0))
                        .normalized())
                : Optional.empty();
    }

    /** The configuration matrix of a threefold, unless the ambient space is weighted. */
    public Optional<Configuration> configuration() {
        return ambient.isWeighted() || dimension() != 3
                ? Optional.empty()
                : Optional.of(Configuration.ofDegrees(IntStream.range(0, ambient.factors())
                        .mapToObj(r ->
                                topology.degrees().stream().map(q -> q.get(r)).toList())
                        .toList()));
    }

    /** The complex dimension. */
    public int dimension() {
        return topology.dimension();
    }

    public Ambient ambient() {
        return ambient;
    }

    public List<ComplexPolynomial> polynomials() {
        return polynomials;
    }

    /** As they were written. The imaginary unit is among the variables that follow the coordinates. */
    List<Polynomial> exactPolynomials() {
        return exact;
    }

    /** The Kähler class, as a multiple of each factor's hyperplane class. */
    public List<Double> moduli() {
        return moduli;
    }

    public Topology topology() {
        return topology;
    }

    /** ∫Jⁿ, with no factor 1/n!. */
    public double volume() {
        return topology.volume(moduli);
    }

    /** The n-th root of the volume, as a multiple of the Fermat hypersurface's: the scale of φ, and of squared lengths. */
    public double size() {
        return Math.pow(volume() / (dimension() + 2), 1.0 / dimension());
    }

    public ComplexPolynomial derivative(int polynomial, int variable) {
        return derivatives[polynomial][variable];
    }

    public Complex[] equations(Complex[] z) {
        Complex[] values = new Complex[polynomials.size()];
        Arrays.setAll(values, k -> polynomials.get(k).at(z));
        return values;
    }

    /** ∂pₖ/∂zᵢ, a row for each polynomial. */
    public Complex[][] jacobian(Complex[] z) {
        Complex[][] jacobian = new Complex[derivatives.length][z.length];
        for (int k = 0; k < derivatives.length; k++) {
            for (int i = 0; i < z.length; i++) {
                jacobian[k][i] = derivatives[k][i].at(z);
            }
        }
        return jacobian;
    }

    /** The largest |pₖ|/‖∇pₖ‖ where the largest coordinates are 1: to first order, the distance from the manifold. */
    public double distance(Complex[] point) {
        Complex[] z = ambient.normalize(point);
        Complex[] values = equations(z);
        Complex[][] jacobian = jacobian(z);
        double largest = 0;
        for (int k = 0; k < values.length; k++) {
            largest = Math.max(largest, values[k].norm() == 0 ? 0 : values[k].norm() / Vectors.norm(jacobian[k]));
        }
        return Math.sqrt(largest);
    }

    /** The error calls the point {@code what}. */
    public void requireOnManifold(Complex[] point, String what) {
        if (point.length != ambient.size()) {
            throw new BadInputException("%s has %d complex coordinates, but %s has %d."
                    .formatted(what, point.length, ambient, ambient.size()));
        }
        double distance = distance(point);
        if (Double.isNaN(distance)) {
            throw new BadInputException(
                    "%s is not a point of %s: its coordinates in each factor must be finite and not all zero."
                            .formatted(what, ambient));
        }
        if (distance > ON_MANIFOLD) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%s is off the manifold by about %.1e; the limit is %.0e. Give the real parts of all"
                            + " coordinates, then the imaginary parts.",
                    what,
                    distance,
                    ON_MANIFOLD));
        }
    }
}
