package org.cycat.fill.imports;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Locale;
import org.cycat.catalog.record.imports.ImportRecord;

/** An {@link ImportReport} for programs. */
public record ImportReply(
        @JsonUnwrapped Imported file,

        @JsonPropertyDescription("imported, dry_run, or repeated if the same bytes had been imported.")
        String outcome,

        @JsonPropertyDescription("The entries that the catalog gained, or would.")
        int newEntries,

        @JsonPropertyDescription("The same for bases.") int newBases,

        @JsonPropertyDescription("The records whose weights admit no link.")
        int withoutLink,

        @JsonPropertyDescription("The places of the first few of those, with the reasons.")
        List<String> leftOut,

        @JsonPropertyDescription("The file’s columns that cycat does not compute.")
        List<String> unchecked,

        @JsonPropertyDescription("The first ones, in the order of the file.")
        List<Difference> disagreements) {
    public record Imported(
            @JsonPropertyDescription("Its name.") String file,

            @JsonPropertyDescription("How many weight systems or configurations it has.")
            int records,

            @JsonPropertyDescription("Its values that equal the computed ones.")
            long agreeing,

            @JsonPropertyDescription("Those that do not.") long disagreeing,
            @JsonPropertyDescription("Of its bytes.") String sha256) {
        public static Imported of(ImportRecord file) {
            return new Imported(file.name(), file.records(), file.agreeing(), file.disagreeing(), file.sha256());
        }
    }

    record Difference(
            @JsonPropertyDescription("In the file.") String place,
            @JsonPropertyDescription("Of the entry.") String label,

            @JsonPropertyDescription("Empty if the whole record was left out.")
            String column,

            @JsonPropertyDescription("The file’s value.") String claimed,

            @JsonPropertyDescription("The computed value, or why the record was left out.")
            String ours) {}

    /** With the first so many disagreements. */
    public static ImportReply of(ImportReport report, int limit) {
        return new ImportReply(
                Imported.of(report.file()),
                report.outcome().name().toLowerCase(Locale.ROOT),
                report.entries(),
                report.bases(),
                report.withoutLink(),
                report.leftOut(),
                report.unchecked(),
                report.disagreements().stream()
                        .limit(limit)
                        .map(one ->
                                new Difference(one.place(), one.label(), one.column(), one.claimed(), one.computed()))
                        .toList());
    }
}
