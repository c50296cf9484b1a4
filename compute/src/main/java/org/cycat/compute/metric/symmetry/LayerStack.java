package org.cycat.compute.metric.symmetry;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.ArithmeticUtils;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.ComplexJet;
import org.cycat.compute.metric.calculus.Vectors;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;

/** Canonicalization layers for one geometry, applied in order. A stack that is not invariant cannot be made. */
public final class LayerStack {
    private static final int PROBES = 24;
    private static final double TOLERANCE = 1e-7;

    private final Geometry geometry;
    private final List<Layer> names;
    private final List<Canonicalization> layers = new ArrayList<>();

    private LayerStack(Geometry geometry, List<Layer> names) {
        this.geometry = geometry;
        this.names = List.copyOf(names);
    }

    /** The spectral layer, if it is named, is checked here but applied by a {@link Program}. */
    public static LayerStack of(Geometry geometry, List<Layer> names) {
        LayerStack stack = new LayerStack(geometry, names);
        if (names.isEmpty()) {
            return stack;
        }
        if (geometry.ambient().isWeighted()) {
            throw new BadInputException(
                    "The paper's layers are for unweighted projective spaces. Use the recipe best.");
        }
        if (names.subList(0, names.size() - 1).contains(Layer.SPECTRAL)) {
            throw new BadInputException(
                    "The spectral layer must come last: it gives products zᵢz̄ⱼ, and the others need coordinates.");
        }
        Sample probes = new Sampler(geometry).draw(PROBES, 0, Sampler.Purpose.DESIGN);
        for (Layer name : names) {
            if (name != Layer.SPECTRAL) {
                stack.layers.add(stack.resolve(name, probes));
            }
        }
        stack.requireInvariant(probes);
        return stack;
    }

    private Canonicalization resolve(Layer name, Sample probes) {
        return candidates(name).stream()
                .filter(layer -> layer.generators().stream()
                        .allMatch(map -> IntStream.range(0, PROBES)
                                .allMatch(i -> geometry.distance(map.apply(probes.point(i))) < TOLERANCE)))
                .findFirst()
                .orElseThrow(() -> new BadInputException("The layer %s needs a symmetry that %s does not have: %s."
                        .formatted(name, geometry.name(), symmetryOf(name))));
    }

    private List<Canonicalization> candidates(Layer name) {
        Ambient ambient = geometry.ambient();
        int size = ambient.size();
        boolean single = ambient.factors() == 1;
        List<Canonicalization> candidates = new ArrayList<>();
        int order = geometry.polynomials().stream()
                .flatMap(p -> p.terms().keySet().stream())
                .flatMap(List::stream)
                .reduce(0, ArithmeticUtils::gcd);
        if (name == Layer.HOM) {
            candidates.add(new Canonicalization.Homogeneous(ambient));
        }
        if (name == Layer.PERM && Set.copyOf(ambient.sizes()).size() == 1) {
            candidates.add(new Canonicalization.DiagonalPermutation(ambient.factors(), ambient.end(0)));
        }
        if (name == Layer.PERM && single && size % 2 == 0) {
            candidates.add(new Canonicalization.TwoBlocks(size / 2));
        }
        if (name == Layer.ROOT && order > 1) {
            candidates.add(new Canonicalization.RootScaling(size, order));
        }
        if (name == Layer.SHIFT && single) {
            candidates.add(new Canonicalization.Shift(ambient));
        }
        if (name == Layer.FREEROOT && single) {
            candidates.add(new Canonicalization.FreeRootScaling(size));
        }
        return candidates;
    }

    private static String symmetryOf(Layer name) {
        return switch (name) {
            case HOM, SPECTRAL -> "rescaling each factor";
            case PERM -> "permuting the coordinates of all factors alike, or within and between two halves";
            case ROOT -> "multiplying any one coordinate by a root of unity";
            case SHIFT -> "turning the coordinates of a single projective space cyclically";
            case FREEROOT -> "multiplying each zₖ of a single projective space by the k-th power of a root of unity";
        };
    }

    /** The condition of §4.2, tested at points: no layer may undo the invariance that another is there to give. */
    private void requireInvariant(Sample probes) {
        for (int l = 0; l < layers.size(); l++) {
            for (MonomialMap map : layers.get(l).generators()) {
                for (int i = 0; i < PROBES; i++) {
                    Complex[] z = probes.point(i);
                    Complex[] difference =
                            Vectors.add(representative(z), new Complex(-1, 0), representative(map.apply(z)));
                    if (!(Vectors.norm(difference) < TOLERANCE * TOLERANCE)) {
                        throw new BadInputException(
                                ("In this order the layers are not invariant under %s: a layer before"
                                                + " %s does not map its orbits to orbits (§4.2 of arXiv:2407.06914). Put %s earlier.")
                                        .formatted(symmetryOf(names.get(l)), names.get(l), names.get(l)));
                    }
                }
            }
        }
    }

    /** A layer as it acts on this geometry. The order is that of its roots of unity, or 0. */
    public record Description(String name, int order) {}

    public List<Description> describe() {
        return IntStream.range(0, layers.size())
                .mapToObj(l -> new Description(
                        layers.get(l) instanceof Canonicalization.TwoBlocks
                                ? "halves"
                                : names.get(l).toString(),
                        layers.get(l).order()))
                .toList();
    }

    public List<Layer> names() {
        return names;
    }

    /** They generate the group under which the stack is invariant. */
    public List<MonomialMap> generators() {
        return layers.stream().flatMap(layer -> layer.generators().stream()).toList();
    }

    /** What the layers make of a point. */
    public Complex[] representative(Complex[] point) {
        ComplexJet[] z = constants(geometry.ambient().normalize(point));
        return values(apply(z, z));
    }

    /** Takes at every layer the branch that the anchor takes, so that points near it do not straddle a wall. */
    ComplexJet[] apply(ComplexJet[] point, ComplexJet[] anchor) {
        ComplexJet[] z = point;
        ComplexJet[] guide = anchor;
        for (Canonicalization layer : layers) {
            UnaryOperator<ComplexJet[]> branch = layer.branchAt(values(guide));
            z = branch.apply(z);
            guide = point == anchor ? z : branch.apply(guide);
        }
        return z;
    }

    static ComplexJet[] constants(Complex[] z) {
        return Frame.stationary(z).coordinates();
    }

    private static Complex[] values(ComplexJet[] z) {
        return Stream.of(z).map(ComplexJet::value).toArray(Complex[]::new);
    }
}
