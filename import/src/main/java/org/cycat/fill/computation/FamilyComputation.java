package org.cycat.fill.computation;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.Family;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;

/** A computation that is just its stage of a build, for one family. */
public abstract class FamilyComputation implements Computation<Result>, Stage {
    private final String name;
    private final String summary;

    public record Filled(
            @JsonPropertyDescription("How many things it had to compute.")
            int computed) implements Result {
        @Override
        public String summary() {
            return computed == 0 ? "There was nothing to do." : "It computed %d.".formatted(computed);
        }

        @Override
        public Record reply() {
            return this;
        }
    }

    /** The name is a plural, such as "bases". */
    protected FamilyComputation(String name, String summary) {
        this.name = name;
        this.summary = summary;
    }

    @Override
    public final String summary() {
        return summary;
    }

    @Override
    public final List<Parameter<?>> parameters(Schema schema) {
        return Parameter.union(Stream.of(List.of(Scope.family(schema, name, this::appliesTo)), settings()));
    }

    @Override
    public final Task<Result> plan(Catalog catalog, Arguments given, Budget budget) {
        Family family = given.get(Scope.family(catalog.schema(), name, this::appliesTo));
        settings().forEach(given::find);
        if (!enumerates() && catalog.listing(family).isEmpty()) {
            throw new BadInputException(
                    "This catalog does not have that family yet. It comes from: " + family.filledBy());
        }

        requireInputs(catalog, family);
        Scope scope = Scope.of(catalog.schema(), family, given);
        // Only a build may choose to do less than all.
        Arguments asked = given.has(Scope.QUERY) ? given : given.with(Scope.QUERY, "");
        return new Task<>(
                StringUtils.capitalize(name) + " of",
                scope.toString(),
                at -> finish(scope, run(family, asked, at), at));
    }

    /** Refuses if a stage that it {@link #needs} has not done enough. */
    protected void requireInputs(Catalog catalog, Family family) {}

    /** What is said once the stage has computed so many. */
    protected Result finish(Scope scope, int computed, Workplace at) {
        return new Filled(computed);
    }

    @Override
    public Class<? extends Record> replyType() {
        return Filled.class;
    }

    @Override
    public final Optional<Stage> stage() {
        return Optional.of(this);
    }

    @Override
    public final String toString() {
        return name;
    }
}
