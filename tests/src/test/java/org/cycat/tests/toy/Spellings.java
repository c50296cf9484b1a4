package org.cycat.tests.toy;

import java.util.List;
import org.cycat.catalog.Schema;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.record.shelf.Shelf;
import org.cycat.compute.Budget;
import org.cycat.fill.computation.shelved.EntryComputation;
import org.cycat.fill.parameter.Arguments;

/** A toy computation for the families that cycat has already: it spells each label backwards. */
public final class Spellings extends EntryComputation<Spellings.Spelling> {
    private static final Column.Source SOURCE = Column.Source.computed("spellings", "Exact.");

    public record Spelling(String backwards) {}

    public Spellings() {
        super(
                new Shelf<>(
                        "spellings",
                        Spelling.class,
                        Schema.STANDARD.families()::contains,
                        List.of(
                                Column.of(
                                        Spelling.class,
                                        "backwards",
                                        Column.Type.FORMULA,
                                        "Backwards",
                                        "The label, reversed.",
                                        SOURCE,
                                        Column.Prominence.ON_REQUEST,
                                        Column.Section.MANIFOLD,
                                        Spelling::backwards),
                                Column.of(
                                        Spelling.class,
                                        "letters",
                                        Column.Type.INTEGER,
                                        "Letters",
                                        "The length of the label.",
                                        SOURCE,
                                        Column.Prominence.ON_REQUEST,
                                        Column.Section.MANIFOLD,
                                        spelling -> (long) spelling.backwards().length()))),
                "Spell each label backwards.");
    }

    @Override
    protected Spelling compute(Entry entry, Arguments given, Budget budget) {
        return new Spelling(new StringBuilder(entry.label()).reverse().toString());
    }
}
