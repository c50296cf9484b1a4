package org.cycat.compute.field;

/** Plain Java, two columns at a time. It is quick from a cold start, and the vector kernel is tested against it. */
final class ScalarRowKernel implements RowKernel {
    @Override
    public void addRows(Combination combination, int firstRow, int endRow, int[] sum, int from, int to) {
        int[][] rows = combination.rows;
        int[] coefficients = combination.coefficients;
        int first = firstRow;
        for (int j = from; j < to; j += 2) {
            while (first < endRow && rows[first].length <= j) {
                first++;
            }
            // Products have 61 bits, so their sum wraps around. The sum of their high halves says how often.
            long wrapped0 = sum[j];
            long wrapped1 = sum[j + 1];
            long high0 = 0;
            long high1 = 0;
            for (int r = first; r < endRow; r++) {
                int[] row = rows[r];
                long product0 = (long) coefficients[r] * row[j];
                long product1 = (long) coefficients[r] * row[j + 1];
                wrapped0 += product0;
                wrapped1 += product1;
                high0 += product0 >> 32;
                high1 += product1 >> 32;
            }
            sum[j] = reduce(combination.field, high0, wrapped0);
            sum[j + 1] = reduce(combination.field, high1, wrapped1);
        }
    }

    private static int reduce(PrimeField field, long high, long wrapped) {
        return field.reduce((int) wrapped, (double) high * 0x1p32 + (double) (wrapped - (high << 32)));
    }
}
