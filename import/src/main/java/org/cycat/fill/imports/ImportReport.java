package org.cycat.fill.imports;

import java.util.List;
import org.cycat.catalog.record.imports.Disagreement;
import org.cycat.catalog.record.imports.ImportRecord;

/**
 * What an import did, or in a dry run would do.
 *
 * @param entries that the catalog gained
 * @param bases that it gained, of catalog polynomials and of the file's own
 * @param withoutLink the records that were left out, without a disagreement, since their weights admit no link
 * @param leftOut the places of the first few of them, with the reasons
 * @param unchecked the file's columns that cycat does not compute
 * @param disagreements in the order of the file; the record has their full number
 */
public record ImportReport(
        ImportRecord file,
        Outcome outcome,
        int entries,
        int bases,
        int withoutLink,
        List<String> leftOut,
        List<String> unchecked,
        List<Disagreement> disagreements) {
    public enum Outcome {
        IMPORTED,
        DRY_RUN,
        /** The same bytes had been imported before. */
        REPEATED
    }

    public String summary() {
        String gains = "%d entries and %d bases".formatted(entries, bases);
        return "%s is %s, with %d records. %d of its values agree with ours, and there are %d disagreements. %s%s%s"
                .formatted(
                        file.name(),
                        file.format(),
                        file.records(),
                        file.agreeing(),
                        file.disagreeing(),
                        switch (outcome) {
                            case IMPORTED -> "The catalog gained " + gains + ".";
                            case DRY_RUN -> "Nothing was stored. An import would add " + gains + ".";
                            case REPEATED -> "It had been imported before, so nothing changed.";
                        },
                        withoutLink == 0
                                ? ""
                                : " %d records were left out and not compared, since their weights admit no link."
                                        .formatted(withoutLink),
                        unchecked.isEmpty() ? "" : " Not checked: " + String.join(", ", unchecked) + ".");
    }
}
