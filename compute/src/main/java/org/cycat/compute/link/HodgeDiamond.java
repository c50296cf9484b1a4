package org.cycat.compute.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cycat.compute.weights.HilbertSeries;
import org.cycat.compute.weights.WeightSystem;

/**
 * The Hodge numbers of the Calabi–Yau hypersurface: those of a crepant resolution where there is one, as for every
 * threefold, and in general the orbifold Hodge numbers.
 */
public record HodgeDiamond(List<List<Long>> rows) {
    public HodgeDiamond {
        rows = rows.stream().map(List::copyOf).toList();
    }

    /**
     * Vafa's Landau–Ginzburg orbifold formula (1989). The l-th of the d twisted sectors fixes the variables S with
     * l·wᵢ ≡ 0 modulo d, and has the age a = Σ {l·wᵢ/d}. Its states are the elements of degree k·d − Σ_S wᵢ of the
     * Milnor algebra in S alone, and have the charges (k − 1 + a, k − 1 + n − |S| − a).
     */
    static HodgeDiamond of(WeightSystem weights) {
        int n = weights.size();
        int dimension = n - 2;
        long[][] h = new long[dimension + 1][dimension + 1];
        long[][] sectors = sectorsByFixedSetAndAge(weights);
        for (int fixed = 0; fixed < sectors.length; fixed++) {
            if (Arrays.stream(sectors[fixed]).sum() == 0) {
                continue;
            }
            int[] fixedWeights = weights.restrictedTo(fixed);
            HilbertSeries series = new HilbertSeries(fixedWeights, weights.degree());
            for (int k = 0; k <= fixedWeights.length; k++) {
                long states = series.dimension(
                        k * weights.degree() - Arrays.stream(fixedWeights).sum());
                for (int age = 0; age < n; age++) {
                    if (states > 0 && sectors[fixed][age] > 0) {
                        h[dimension - (k - 1 + age)][k - 1 + n - fixedWeights.length - age] +=
                                states * sectors[fixed][age];
                    }
                }
            }
        }
        List<List<Long>> rows = new ArrayList<>();
        for (long[] row : h) {
            rows.add(Arrays.stream(row).boxed().toList());
        }
        return new HodgeDiamond(rows);
    }

    private static long[][] sectorsByFixedSetAndAge(WeightSystem system) {
        int[] weights = system.toArray();
        int degree = system.degree();
        long[][] sectors = new long[1 << weights.length][weights.length];
        int[] phases = new int[weights.length];
        for (int l = 0; l < degree; l++) {
            int fixed = 0;
            int phaseSum = 0;
            for (int i = 0; i < weights.length; i++) {
                fixed |= phases[i] == 0 ? 1 << i : 0;
                phaseSum += phases[i];
                phases[i] += weights[i] - (phases[i] + weights[i] >= degree ? degree : 0);
            }
            sectors[fixed][phaseSum / degree]++;
        }
        return sectors;
    }

    /** The complex dimension. */
    public int dimension() {
        return rows.size() - 1;
    }

    public long h(int p, int q) {
        return rows.get(p).get(q);
    }

    public long euler() {
        long euler = 0;
        for (int p = 0; p <= dimension(); p++) {
            for (int q = 0; q <= dimension(); q++) {
                euler += (p + q) % 2 == 0 ? h(p, q) : -h(p, q);
            }
        }
        return euler;
    }
}
