package org.cycat.compute.field;

/** The one operation in which the algebra spends its arithmetic: adding a linear combination of rows to a row. */
interface RowKernel {
    /** Every row's length is a multiple of this, so that no kernel needs a loop for the tail. */
    int BLOCK = 16;

    /** The most rows in one call, which keeps sums of 45-bit products exact in a double. */
    int MAX_ROWS = 192;

    /**
     * Adds the rows {@code firstRow ≤ r < endRow} of a combination to the columns {@code from ≤ j < to} of {@code sum}.
     * All values are balanced residues. Rows come shortest first, and count as zero past their ends.
     */
    void addRows(Combination combination, int firstRow, int endRow, int[] sum, int from, int to);
}
