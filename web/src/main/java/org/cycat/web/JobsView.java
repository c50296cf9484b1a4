package org.cycat.web;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The jobs and the imported files.
 *
 * @param desk absent for a visitor who has not signed in
 */
public record JobsView(
        Frame frame, @Nullable String mistake, @Nullable Desk desk) implements View {
    public record Desk(String limits, List<Form> forms, List<Row> jobs, List<Imported> imports) {}

    /** It starts one computation. Unless it is featured, it is folded away. */
    public record Form(
            String name, String heading, String remark, String button, List<Field> fields, boolean featured) {
        public boolean hasFile() {
            return fields.stream().anyMatch(field -> field.kind() == Field.Kind.FILE);
        }
    }

    public record Row(Anchor job, String state, long seconds, String submitted) {}

    public record Imported(String name, int records, long agreeing, long disagreeing, String sha256) {}

    @Override
    public String template() {
        return "jobs";
    }
}
