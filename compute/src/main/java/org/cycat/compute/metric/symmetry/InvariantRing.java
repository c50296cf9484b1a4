package org.cycat.compute.metric.symmetry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.metric.calculus.TallMatrix;
import org.cycat.compute.metric.geometry.Ambient;
import org.cycat.compute.metric.geometry.ReferenceMetric;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.symmetry.Orbits.Bimonomial;

/**
 * A basis of the functions P(z, z̄)/‖z‖²ᵏ on a manifold in Pⁿ, where P has bidegree (k, k) and is invariant under all its
 * {@link Symmetries}. It grows one degree at a time.
 *
 * <p>A mean over an orbit has hundreds of terms, so few are taken: only those that are no polynomial in the earlier ones.
 * They are the ring's generators, and every other element of the basis is one product. Values at sample points decide
 * what is new, as in the algorithm of Buchberger and Möller.
 */
public final class InvariantRing {
    /** A matrix with five rows for each function then takes 360 MB. */
    private static final int MAX_SIZE = 3000;

    private static final int MAX_CANDIDATES = 4000;

    /** Beyond so many monomials in one degree, or too many candidates, no further generators are sought. */
    private static final long MAX_TERMS = 100_000;

    /** A function is new if this share of it is outside the span of those before. Rounding leaves less. */
    private static final double NOVELTY = 1e-10;

    private static final int FEWEST_POINTS = 300;

    /** A product of generators, given by their numbers in descending order. */
    private record Element(List<Integer> factors, int degree, int register) {}

    /** A monomial order, so that whatever divides an element of the basis is in it too. */
    private static final Comparator<List<Integer>> ORDER =
            Comparator.comparing(factors -> factors.toArray(Integer[]::new), Arrays::compare);

    private final ReferenceMetric reference;
    private final Symmetries symmetries;
    private final Sampler sampler;
    private final ProgramBuilder builder;
    private final UnitCoordinates unit;
    private final List<Element> generators = new ArrayList<>();
    private final Map<List<Integer>, Element> basis = new LinkedHashMap<>();

    private int degree;

    /** Those of the next degree; none once they are too many. */
    private List<List<Integer>> monomials;

    public InvariantRing(Sampler sampler, Symmetries symmetries) {
        this.sampler = sampler;
        this.symmetries = symmetries;
        Ambient ambient = sampler.geometry().ambient();
        reference = ReferenceMetric.standard(sampler.geometry());
        builder = new ProgramBuilder(ambient);
        unit = new UnitCoordinates(builder, ambient);
        monomials = Orbits.raised(List.of(Collections.nCopies(ambient.size(), 0)));
        basis.put(List.of(), new Element(List.of(), 0, ProgramBuilder.ONE));
    }

    public int degree() {
        return degree;
    }

    public int size() {
        return basis.size();
    }

    /** Then it has only a part of its last degree, and grows no further. */
    public boolean isFull() {
        return size() >= MAX_SIZE;
    }

    private Collection<List<List<Integer>>> monomialsByCharge() {
        return monomials.stream()
                .collect(Collectors.groupingBy(symmetries::charge, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private long terms() {
        return monomialsByCharge().stream()
                .mapToLong(alike -> (long) alike.size() * alike.size())
                .sum();
    }

    /** About how many functions the next degree would have to compare. */
    public long nextSize() {
        return size() + terms() / symmetries.cosets().size();
    }

    public void grow() {
        degree++;
        List<Element> candidates = new ArrayList<>(basis.values());
        candidates.addAll(products());
        int firstOrbit = candidates.size();
        orbitMeans().forEach(register -> candidates.add(new Element(List.of(), degree, register)));

        candidates
                .subList(Math.min(MAX_CANDIDATES, candidates.size()), candidates.size())
                .clear();

        Inputs functions = inputs(candidates.stream().map(Element::register).toList());
        int count = Math.max(FEWEST_POINTS, 2 * candidates.size());
        Sample sample = sampler.draw(count, 0, Sampler.Purpose.DESIGN, degree);
        try (TallMatrix values = new TallMatrix(count, candidates.size())) {
            IntStream.range(0, count).parallel().forEach(i -> {
                double[] row = functions.values(sample.point(i));
                for (int j = 0; j < row.length; j++) {
                    values.set(i, j, row[j]);
                }
            });
            double[] lengths = IntStream.range(0, candidates.size())
                    .mapToDouble(values::length)
                    .toArray();
            values.factor();
            for (int j = basis.size(); j < candidates.size() && !isFull(); j++) {
                if (values.novelty(j) > NOVELTY * lengths[j]) {
                    Element element = j < firstOrbit
                            ? candidates.get(j)
                            : generator(candidates.get(j).register(), values.alongFirst(j), lengths[j], count);
                    basis.put(element.factors(), element);
                }
            }
        }
    }

    /** With mean 0 and variance 1, powers of a generator are far less alike. */
    private Element generator(int register, double mean, double length, int points) {
        double deviation = Math.sqrt(length * length / points - mean * mean);
        Element generator = new Element(
                List.of(generators.size()),
                degree,
                builder.sum()
                        .add(1 / deviation, register, ProgramBuilder.ONE)
                        .add(-mean / deviation, ProgramBuilder.ONE, ProgramBuilder.ONE)
                        .real());
        generators.add(generator);
        return generator;
    }

    /** Those of this degree all of whose divisors are in the basis. */
    private List<Element> products() {
        List<Element> products = new ArrayList<>();
        for (Element element : basis.values()) {
            for (int g = element.factors().isEmpty()
                            ? generators.size()
                            : element.factors().get(0);
                    g < generators.size();
                    g++) {
                Element generator = generators.get(g);
                if (element.degree() + generator.degree() == degree) {
                    List<Integer> factors = Stream.concat(Stream.of(g), element.factors().stream())
                            .toList();
                    if (IntStream.range(0, factors.size()).allMatch(k -> basis.containsKey(without(factors, k)))) {
                        products.add(
                                new Element(factors, degree, builder.times(generator.register(), element.register())));
                    }
                }
            }
        }
        products.sort(Comparator.comparing(Element::factors, ORDER));
        return products;
    }

    private static List<Integer> without(List<Integer> factors, int place) {
        List<Integer> rest = new ArrayList<>(factors);
        rest.remove(place);
        return rest;
    }

    /** Those in the fewest variables come first, as they have the fewest terms. */
    private List<Integer> orbitMeans() {
        if (terms() > MAX_TERMS || nextSize() > MAX_CANDIDATES) {
            monomials = List.of();
        }
        Orbits orbits = new Orbits(builder, unit, symmetries);
        List<Integer> means = new ArrayList<>();
        monomialsByCharge().stream()
                .flatMap(alike -> alike.stream().flatMap(a -> alike.stream().map(b -> new Bimonomial(a, b))))
                // Any other is a multiple of the invariant ∏|zᵢ|².
                .filter(seed -> seed.moduli().contains(0)
                        || degree == seed.holomorphic().size())
                .collect(Collectors.groupingBy(InvariantRing::variablesIn, TreeMap::new, Collectors.toList()))
                .values()
                .forEach(seeds -> seeds.forEach(seed -> means.addAll(orbits.write(seed))));
        monomials = Orbits.raised(monomials);
        return means;
    }

    private static long variablesIn(Bimonomial term) {
        return IntStream.range(0, term.holomorphic().size())
                .filter(i -> term.holomorphic().get(i) + term.conjugate().get(i) > 0)
                .count();
    }

    private Inputs inputs(List<Integer> registers) {
        return new Inputs(reference, LayerStack.of(reference.geometry(), List.of()), builder.build(registers));
    }

    private List<Integer> registers() {
        return basis.values().stream().map(Element::register).toList();
    }

    /** The functions of the basis, the constant first. */
    public Inputs basis() {
        return inputs(registers());
    }

    /** The number s in φ = s ln(P/‖z‖²ᵏ), with which the whole potential is a multiple of ln P. */
    public double multiple() {
        return reference.geometry().moduli().get(0) / (Math.PI * Math.max(1, degree));
    }

    /** One function: that φ, for a combination of the basis. */
    public Inputs potential(double[] coefficients) {
        return inputs(List.of(builder.sum()
                .add(multiple(), builder.log(coefficients, registers()), ProgramBuilder.ONE)
                .real()));
    }
}
