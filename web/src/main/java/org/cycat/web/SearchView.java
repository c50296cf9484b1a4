package org.cycat.web;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The search page.
 *
 * @param kept the sort, columns and page size as names and values, which every form carries along
 * @param rest the part of the query that no field can show
 */
public record SearchView(
        Frame frame,
        String family,
        Introduction introduction,
        String query,
        Map<String, String> kept,
        List<Field> fields,
        String rest,
        @Nullable Mistake mistake,
        @Nullable Results results)
        implements View {

    /** The families are the addresses of their search pages. */
    public record Introduction(
            List<Choice> families, String heading, String lead, String placeholder, List<Anchor> examples) {}

    /** The form's field for one column. */
    public record Field(String name, String symbol, String value, String placeholder, String definitionHref) {}

    /** A query that could not be read, cut at the mistake. */
    public record Mistake(String problem, String before, String after, Anchor example, boolean inForm) {}

    /**
     * The sentence on undecided entries says how many may match once more is computed. The gap says why the family lacks
     * entries, if it does, and conjectural how far the answer rests on a conjecture.
     */
    public record Results(
            int total,
            int first,
            @Nullable String undecided,
            @Nullable String gap,
            @Nullable String conjectural,
            List<String> notes,
            List<Heading> headings,
            List<List<Value>> rows,
            Pager pager,
            List<Facet> facets,
            List<Choice> columns,
            List<Choice> pageSizes,
            Downloads downloads,
            String statisticsHref,
            String randomHref,
            @Nullable String basesHref) {}

    /** A column is sorted "ascending", "descending" or "none". */
    public record Heading(
            String name,
            String symbol,
            boolean numeric,
            String definition,
            String definitionHref,
            @Nullable String sortHref,
            String sorted) {}

    /** The commonest values of a column. The remark of each is its count. */
    public record Facet(String name, String symbol, String definitionHref, List<Anchor> values, int others) {}

    public record Downloads(
            String action,
            String sort,
            List<Choice> formats,
            List<Choice> columns,
            List<Choice> basisFormats,
            String command) {}

    @Override
    public String template() {
        return "search";
    }
}
