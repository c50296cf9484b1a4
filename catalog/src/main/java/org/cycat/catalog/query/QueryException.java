package org.cycat.catalog.query;

import org.cycat.compute.BadInputException;

/** A query that cannot be read, with the place of the mistake and a query that works. */
public final class QueryException extends BadInputException {
    private static final long serialVersionUID = 1L;

    private final String problem;
    private final String query;
    private final int position;
    private final String example;

    QueryException(String problem, String query, int position, String example) {
        super("Cannot read the query at character %d. %s%s"
                .formatted(position + 1, problem, problem.contains("Example: ") ? "" : " Example: " + example));
        this.problem = problem;
        this.query = query;
        this.position = position;
        this.example = example;
    }

    public String problem() {
        return problem;
    }

    /** The query with its dashes and spaces made plain, which is what the position counts in. */
    public String query() {
        return query;
    }

    /** Counted from zero. */
    public int position() {
        return position;
    }

    public String example() {
        return example;
    }
}
