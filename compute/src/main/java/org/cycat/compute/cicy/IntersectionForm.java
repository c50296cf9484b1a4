package org.cycat.compute.cicy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.LimitExceededException;

/**
 * The intersection form of a complete intersection X on the hyperplane classes Jᵣ of ∏P^nᵣ. With Dₖ = Σ qₖᵣJᵣ the
 * classes of the polynomials, ∫_X α = ∫ α ∧ ∏Dₖ. The Chern classes follow from c(X) = ∏(1 + Jᵣ)^(nᵣ+1) / ∏(1 + Dₖ) and
 * c₁ = 0; see Hübsch, Calabi–Yau Manifolds, chapter 2.
 */
public final class IntersectionForm {
    private static final int MAX_TERMS = 200_000;

    private final int[] dimensions;
    private final int[][] divisors;
    private final int dimension;

    /** A monomial ∏Jᵣ^eᵣ is kept as one number, with what each factor still lacks, nᵣ − eᵣ, in the bits from here. */
    private final int[] shifts;

    /** The coefficients of ∏Dₖ, without the terms that vanish on the ambient space. */
    private final Map<Long, Long> fundamentalClass;

    /** The caller has checked that the multidegrees, one for each polynomial, are those of a Calabi–Yau manifold of dimension 1 to 4. */
    public IntersectionForm(List<Integer> dimensions, List<List<Integer>> multidegrees) {
        this.dimensions = toArray(dimensions);
        divisors = multidegrees.stream().map(IntersectionForm::toArray).toArray(int[][]::new);
        dimension = IntStream.of(this.dimensions).sum() - divisors.length;
        shifts = new int[dimensions.size() + 1];
        long one = 0;
        for (int r = 0; r < dimensions.size(); r++) {
            shifts[r + 1] = shifts[r] + Integer.SIZE - Integer.numberOfLeadingZeros(dimensions.get(r));
            one += (long) dimensions.get(r) << shifts[r];
        }
        if (shifts[dimensions.size()] >= Long.SIZE) {
            throw tooLarge();
        }
        Map<Long, Long> product = Map.of(one, 1L);
        for (int k = 0; k < divisors.length; k++) {
            product = times(product, k);
        }
        if (product.isEmpty()) {
            throw new BadInputException("Polynomials of these degrees have no common zero, or are not independent.");
        }
        fundamentalClass = product;
    }

    private static int[] toArray(List<Integer> numbers) {
        return numbers.stream().mapToInt(n -> n).toArray();
    }

    private static LimitExceededException tooLarge() {
        return new LimitExceededException("The configuration is too large to compute its intersection numbers.");
    }

    private int lacking(long monomial, int factor) {
        return (int) ((monomial & ((1L << shifts[factor + 1]) - 1)) >> shifts[factor]);
    }

    private Map<Long, Long> times(Map<Long, Long> form, int k) {
        int[] later = new int[dimensions.length];
        for (int l = k + 1; l < divisors.length; l++) {
            for (int r = 0; r < later.length; r++) {
                later[r] += Integer.signum(divisors[l][r]);
            }
        }
        Map<Long, Long> product = new HashMap<>();
        form.forEach((monomial, coefficient) -> {
            for (int r = 0; r < dimensions.length; r++) {
                long raised = monomial - (1L << shifts[r]);
                if (divisors[k][r] > 0 && lacking(monomial, r) > 0 && canBeCompleted(raised, later)) {
                    product.merge(raised, Math.multiplyExact(coefficient, divisors[k][r]), Math::addExact);
                }
            }
            if (product.size() > MAX_TERMS) {
                throw tooLarge();
            }
        });
        return product;
    }

    /** What the later divisors cannot supply must come from the hyperplanes. */
    private boolean canBeCompleted(long monomial, int[] later) {
        int left = 0;
        for (int r = 0; r < later.length; r++) {
            left += Math.max(0, lacking(monomial, r) - later[r]);
        }
        return left <= dimension;
    }

    /** ∫ Jₐ∧J_b∧…, with a factor for each dimension. */
    public long intersection(int... factors) {
        long monomial = 0;
        for (int r : factors) {
            if (lacking(monomial, r) == dimensions[r]) {
                return 0;
            }
            monomial += 1L << shifts[r];
        }
        return fundamentalClass.getOrDefault(monomial, 0L);
    }

    /** The integral of a product of divisors, each given by its multidegree. */
    private long integral(int[]... product) {
        return integral(product, new int[dimension], 0);
    }

    private long integral(int[][] product, int[] factors, int chosen) {
        if (chosen == dimension) {
            return intersection(factors);
        }
        long sum = 0;
        for (int r = 0; r < dimensions.length; r++) {
            factors[chosen] = r;
            sum += product[chosen][r] == 0 ? 0 : product[chosen][r] * integral(product, factors, chosen + 1);
        }
        return sum;
    }

    private int[] hyperplane(int factor) {
        int[] multidegree = new int[dimensions.length];
        multidegree[factor] = 1;
        return multidegree;
    }

    /** Σ(nᵣ+1)f(Jᵣ) − Σf(Dₖ). For f = xᵐ that is the power sum pₘ of the Chern roots. */
    private long overRoots(ToLongFunction<int[]> f) {
        return IntStream.range(0, dimensions.length)
                        .mapToLong(r -> (dimensions[r] + 1) * f.applyAsLong(hyperplane(r)))
                        .sum()
                - Stream.of(divisors).mapToLong(f).sum();
    }

    /** ∫ c₂∧Jₐ on a threefold. */
    public long secondChern(int a) {
        return -overRoots(x -> integral(hyperplane(a), x, x)) / 2;
    }

    /** χ = ∫cₙ of a smooth member, by Newton's identities with p₁ = 0. */
    public long euler() {
        return switch (dimension) {
            case 1 -> 0;
            case 2 -> -overRoots(x -> integral(x, x)) / 2;
            case 3 -> overRoots(x -> integral(x, x, x)) / 3;
            default -> overRoots(x -> overRoots(y -> integral(x, x, y, y)) - 2 * integral(x, x, x, x)) / 8;
        };
    }
}
