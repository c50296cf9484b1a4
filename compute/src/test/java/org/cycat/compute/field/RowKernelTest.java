package org.cycat.compute.field;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RowKernelTest {
    private static final int[] PRIMES = {2, 3, 101, 32003, 65537, 1073741827, 2147483629, Integer.MAX_VALUE};
    private static final int[] ROW_COUNTS = {
        0, 1, 2, 7, RowKernel.MAX_ROWS - 1, RowKernel.MAX_ROWS, RowKernel.MAX_ROWS + 1, 700
    };

    @Property(seed = "1", tries = 400)
    void bothKernelsAgreeWithExactArithmetic(@ForAll long seed) {
        Random random = new Random(seed);
        PrimeField field = PrimeField.of(PRIMES[random.nextInt(PRIMES.length)]);
        check(field, ROW_COUNTS[random.nextInt(ROW_COUNTS.length)], random.nextInt(70), random.nextInt(3), random);
    }

    @Test
    void aCombinationThatIsSplitBetweenThreadsAgreesToo() {
        check(PrimeField.LARGEST, 1100, 1100, 0, new Random(2));
    }

    /** Mode 0 draws any residues, mode 1 extreme ones, and mode 2 those that make every product as large as it can be. */
    private static void check(PrimeField field, int count, int columns, int mode, Random random) {
        int largest = field.prime() / 2 + field.prime() / 10_000;
        IntSupplier residue = () -> switch (mode) {
            case 0 -> random.nextInt(-largest, largest + 1);
            case 1 ->
                new int[] {largest, -largest, 0, 1, -1, Math.min(largest, 0x8000), Math.min(largest, 0x7fff)}
                        [random.nextInt(7)];
            default -> largest;
        };
        int[] start = row(random.nextInt(columns + 1), residue);
        int[][] rows = new int[count][];
        int[] coefficients = new int[count];
        long[] expected =
                Arrays.copyOf(IntStream.of(start).asLongStream().toArray(), Combination.newRow(columns).length);
        for (int r = 0; r < count; r++) {
            rows[r] = row(mode == 2 ? columns : random.nextInt(columns + 1), residue);
            coefficients[r] =
                    mode == 2 && largest > 0x10000 ? ((largest - 0x10000) & ~0xffff) + 0x7fff : residue.getAsInt();
            for (int j = 0; j < rows[r].length; j++) {
                expected[j] = (expected[j] + (long) coefficients[r] * rows[r][j]) % field.prime();
            }
        }
        for (RowKernel kernel : List.of(new ScalarRowKernel(), new VectorRowKernel())) {
            Combination combination = new Combination(field, () -> kernel);
            for (int r = 0; r < count; r++) {
                combination.add(coefficients[r], rows[r]);
            }
            int[] sum = Arrays.copyOf(combination.addTo(start.clone()), expected.length);
            assertThat(IntStream.of(sum)
                            .map(x -> Math.floorMod(x, field.prime()))
                            .toArray())
                    .isEqualTo(LongStream.of(expected)
                            .mapToInt(x -> Math.floorMod(x, field.prime()))
                            .toArray());
            assertThat(IntStream.of(sum).map(Math::abs).max().orElse(0)).isLessThanOrEqualTo(largest);
        }
    }

    private static int[] row(int columns, IntSupplier residue) {
        int[] row = Combination.newRow(columns);
        for (int j = 0; j < columns; j++) {
            row[j] = residue.getAsInt();
        }
        return row;
    }

    @Property(seed = "1", tries = 300)
    void inversesInvert(@ForAll int value, @ForAll @IntRange(max = 7) int which) {
        PrimeField field = PrimeField.of(PRIMES[which]);
        int residue = field.reduce(value);
        if (residue != 0) {
            assertThat(Math.floorMod((long) value * field.inverse(residue), field.prime()))
                    .isOne();
        }
    }
}
