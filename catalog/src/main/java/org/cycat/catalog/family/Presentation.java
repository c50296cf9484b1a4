package org.cycat.catalog.family;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What pages and exports say of a family.
 *
 * @param shortTitle for a tab
 * @param heading of its search page
 * @param title of an export
 * @param lead what follows the number of entries in a sentence
 * @param label of an entry that serves as an example
 * @param queries more examples
 * @param facets the columns whose commonest values stand beside a search
 * @param inputs the columns from which a formula is sought unless others are named
 * @param charts those of its statistics. The first is drawn when no axes are chosen
 */
public record Presentation(
        String shortTitle,
        String heading,
        String title,
        String lead,
        String label,
        List<String> queries,
        List<String> facets,
        List<String> inputs,
        List<Chart> charts) {
    /**
     * A scatter plot of two columns, or without y a histogram.
     *
     * @param title empty for one that names the columns
     */
    public record Chart(String title, String x, @Nullable String y, boolean logarithmic) {
        public static Chart histogram(String column, boolean logarithmic) {
            return new Chart("", column, null, logarithmic);
        }
    }
}
