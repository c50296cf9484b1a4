package org.cycat.fill.imports;

import java.util.List;
import java.util.stream.Collectors;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.computation.Result;
import org.cycat.fill.computation.Task;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.reader.Source;

/** An {@link Import} as a computation. */
public final class FileImport implements Computation<FileImport.Imported> {
    public static final Parameter<String> FILES = Parameter.file(
                    "file", "A file, gzipped or not; or a list of weights and one of Hodge numbers.")
            .required();
    public static final Parameter<Boolean> DRY_RUN =
            Parameter.flag("dry_run", "only compare", "Compare, and store nothing.");

    private static final int LISTED = 1000;

    public record Imported(ImportReport report) implements Result {
        @Override
        public String summary() {
            return report.summary()
                    + (report.file().disagreeing() > LISTED
                            ? " The first " + LISTED + " are listed; cycat import lists more."
                            : "");
        }

        @Override
        public ImportReply reply() {
            return ImportReply.of(report, LISTED);
        }
    }

    @Override
    public String summary() {
        return "Add the weight systems, polynomials or CICYs of a file, and compare its values with computed ones. It stores all or nothing.";
    }

    @Override
    public List<Parameter<?>> parameters(Schema schema) {
        return List.of(FILES, DRY_RUN);
    }

    @Override
    public Task<Imported> plan(Catalog catalog, Arguments given, Budget budget) {
        List<Source> files = given.files();
        if (files.isEmpty() || files.size() > 2) {
            throw new BadInputException(
                    "Give one file, or a list of weights and its list of Hodge numbers. Over HTTP: curl -F file=@results.csv");
        }
        boolean dryRun = given.get(DRY_RUN);
        return new Task<>(
                dryRun ? "Dry run of" : "Import of",
                files.stream().map(file -> BadInputException.quote(file.name())).collect(Collectors.joining(" and ")),
                at -> new Imported(at.inPool(() -> Import.run(at.catalog(), files, dryRun, at.progress()))));
    }

    @Override
    public Class<ImportReply> replyType() {
        return ImportReply.class;
    }

    @Override
    public List<Auditor> auditors() {
        return List.of(new CicyAuditor(), new ImportAuditor());
    }

    @Override
    public String toString() {
        return "import";
    }
}
