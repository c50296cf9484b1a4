package org.cycat.compute.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.cycat.compute.weights.HilbertSeries;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The closed forms against a visit to every sector. */
class SectorsTest {
    @Property(seed = "1", tries = 2000)
    void aDedekindSumIsItsDefinition(
            @ForAll @IntRange(min = 1, max = 400) int a,
            @ForAll @IntRange(min = 1, max = 400) int b,
            @ForAll @IntRange(min = 1, max = 360) int c) {
        long sum = 0;
        for (int k = 0; k < c; k++) {
            sum += sawtooth(k * a, c) * sawtooth(k * b, c);
        }
        assertThat(DedekindSum.scaled(a, b, c) * c).isEqualTo(3 * sum);
    }

    /** 2c·((x/c)). */
    private static long sawtooth(int x, int c) {
        return x % c == 0 ? 0 : 2L * (x % c) - c;
    }

    @Tag("slow")
    @Test
    void k3SurfacesAndSomeFourfolds() {
        WeightEnumeration.calabiYau(4).forEach(SectorsTest::assertClosedFormsHold);
        assertThat(new Random(1)
                        .ints(0, WeightEnumeration.parts(6))
                        .boxed()
                        .flatMap(
                                part -> WeightEnumeration.part(6, part).stream().limit(10))
                        .limit(100))
                .allSatisfy(SectorsTest::assertClosedFormsHold);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2,3",
                "22,29,49,50,75",
                "1,1806,75894,466206,1087814,1631721",
                "1,1,1,1,1,1,1",
                "1,1,2,4,8,16,32",
                "1,1,3,6,7,9,9"
            })
    void otherDimensionsAndTheLargestFourfold(String weights) {
        assertClosedFormsHold(WeightParser.parse(weights));
    }

    private static void assertClosedFormsHold(WeightSystem weights) {
        int n = weights.size();
        long[][] visited = new long[1 << n][];
        for (int fixed = 0; fixed < visited.length; fixed++) {
            visited[fixed] = new long[n - Integer.bitCount(fixed) + 1];
        }
        for (long l = 0; l < weights.degree(); l++) {
            int fixed = 0;
            long phases = 0;
            for (int i = 0; i < n; i++) {
                long phase = l * weights.weight(i) % weights.degree();
                fixed |= phase == 0 ? 1 << i : 0;
                phases += phase;
            }
            visited[fixed][(int) (phases / weights.degree())]++;
        }
        FixedSets sets = new FixedSets(weights);
        Sectors sectors = new Sectors(weights, sets);
        for (int fixed = 0; fixed < visited.length; fixed++) {
            assertThat(sets.count(fixed))
                    .isEqualTo(LongStream.of(visited[fixed]).sum());
            if (sets.count(fixed) > 0 && Integer.bitCount(fixed) != 1) {
                assertThat(sectors.byAge(fixed))
                        .as("%s, set %d", weights, fixed)
                        .isEqualTo(visited[fixed]);
            }
        }
        assertThat(sets.betti())
                .isEqualTo(LongStream.of(new HilbertSeries(weights).invariantDimensions())
                        .sum());
    }
}
