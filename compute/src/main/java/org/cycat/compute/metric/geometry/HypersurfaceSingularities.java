package org.cycat.compute.metric.geometry;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.cycat.compute.Budget;
import org.cycat.compute.field.PrimeField;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.polynomial.Term;
import org.cycat.compute.weights.WeightSystem;

/**
 * The singular locus of a hypersurface in Pⁿ, by Gröbner bases modulo primes that have a square root of −1. Smooth modulo one
 * prime proves smooth over Q(i). One prime can be unlucky, so the opposite answer takes two.
 */
public record HypersurfaceSingularities(Geometry hypersurface) {

    private static final int PRIMES = 2;

    public boolean areAbsent() {
        return holdsModuloSomePrime(field -> isSmooth(reduction(field), field));
    }

    /** Every curve meets every hyperplane, and by Bertini's theorem a generic section has no other singular points. */
    public boolean areFinite() {
        return holdsModuloSomePrime(field -> isSmooth(section(reduction(field), field), field));
    }

    /** Their number is also the degree. */
    private int variables() {
        return hypersurface.ambient().size();
    }

    private Polynomial exact() {
        return hypersurface.exactPolynomials().get(0);
    }

    private boolean holdsModuloSomePrime(Predicate<PrimeField> test) {
        return Stream.iterate(PrimeField.LARGEST, PrimeField::previous)
                .filter(field -> field.prime() % 4 == 1
                        && exact().terms().stream()
                                .map(Term::coefficient)
                                .allMatch(c -> field.contains(c) && field.residue(c) != 0))
                .limit(PRIMES)
                .anyMatch(test);
    }

    private Polynomial reduction(PrimeField field) {
        BigInteger i = rootOfMinusOne(field);
        List<Term> terms = new ArrayList<>();
        for (Term term : exact().terms()) {
            int unit = field.residue(i.pow(GeometryFile.imaginaryUnits(term, variables()) % 4));
            terms.add(new Term(
                    BigFraction.of(field.multiply(field.residue(term.coefficient()), unit)),
                    term.exponents().subList(0, variables())));
        }
        return new Polynomial(Polynomial.standardVariables(variables()), terms);
    }

    /** g^((p−1)/4) for the first g that is not a square. */
    private static BigInteger rootOfMinusOne(PrimeField field) {
        BigInteger p = BigInteger.valueOf(field.prime());
        return Stream.iterate(BigInteger.TWO, BigInteger.ONE::add)
                .map(g -> g.modPow(p.shiftRight(2), p))
                .filter(root -> field.residue(root.pow(2)) == -1)
                .findFirst()
                .orElseThrow();
    }

    /** Puts a random linear form in the other variables for the last. */
    private Polynomial section(Polynomial f, PrimeField field) {
        int last = variables() - 1;
        int[] form = new Random(field.prime()).ints(last, 1, field.prime()).toArray();
        List<Term> terms = new ArrayList<>();
        for (Term term : f.terms()) {
            List<Term> product =
                    List.of(new Term(term.coefficient(), term.exponents().subList(0, last)));
            for (int power = 0; power < term.exponents().get(last); power++) {
                product = product.stream()
                        .flatMap(factor -> IntStream.range(0, last).mapToObj(j -> times(factor, form[j], j, field)))
                        .toList();
            }
            terms.addAll(product);
        }
        return new Polynomial(Polynomial.standardVariables(last), terms);
    }

    private static Term times(Term term, int coefficient, int variable, PrimeField field) {
        List<Integer> exponents = new ArrayList<>(term.exponents());
        exponents.set(variable, exponents.get(variable) + 1);
        return new Term(BigFraction.of(field.multiply(field.residue(term.coefficient()), coefficient)), exponents);
    }

    private boolean isSmooth(Polynomial f, PrimeField field) {
        WeightSystem weights =
                new WeightSystem(Collections.nCopies(f.variables().size(), 1), variables());
        return !f.terms().isEmpty()
                && new Groebner(new JacobianIdeal(weights, f, MonomialOrder.LEXICOGRAPHIC), Budget.unlimited())
                                .modulo(field)
                        instanceof Basis;
    }
}
