package org.cycat.server.search;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Column.Prominence;
import org.cycat.catalog.export.Archives;
import org.cycat.catalog.export.Content;
import org.cycat.catalog.export.TableFormat;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.record.basis.BasisFormat;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.fill.computation.basis.Bases;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;

/**
 * The matches of a search as a file.
 *
 * @param format a {@link TableFormat} or an {@link Archive}
 * @param basisFormat of the files in an archive of bases
 */
public record Download(Search search, Enum<?> format, BasisFormat basisFormat, long limit, boolean gzip) {
    public enum Archive {
        /** The basis of every match. */
        BASES,
        /** The table with a description and checksums, to cite or deposit. */
        BUNDLE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static final Parameter<Enum<?>> FORMAT = Parameter.choice(
            "format",
            "format",
            "bases and bundle are zip archives.",
            Stream.<Enum<?>>concat(Arrays.stream(TableFormat.values()), Arrays.stream(Archive.values()))
                    .toList());
    static final Parameter<Long> LIMIT = Parameter.whole(
                    "limit", "limit", "Only the first so many rows.", 0, Long.MAX_VALUE)
            .otherwise("all");
    static final Parameter<BasisFormat> BASIS_FORMAT = Parameter.choice(
                    "basis_format", "basis format", "Of the files in the format bases.", List.of(BasisFormat.values()))
            .orElse(BasisFormat.SINGULAR);
    static final Parameter<Boolean> GZIP = Parameter.flag("gzip", "gzip", "Compress the file.");

    static Download parse(Search search, Enum<?> format, Arguments given) {
        if (!(search.family() instanceof WeightedFamily) && (format == Archive.BASES || format == TableFormat.PALP)) {
            throw new BadInputException("The format %s is for weight systems, and the family %s has none."
                    .formatted(format, search.family()));
        }
        return new Download(search, format, given.get(BASIS_FORMAT), given.get(LIMIT, Long.MAX_VALUE), given.get(GZIP));
    }

    public String fileName() {
        String name = format instanceof TableFormat table ? "." + table.extension() : "-" + format + ".zip";
        return "cycat-" + search.family() + name + (gzip ? ".gz" : "");
    }

    public String mediaType() {
        return gzip ? "application/gzip" : format instanceof TableFormat table ? table.mediaType() : "application/zip";
    }

    public List<Column> columns() {
        if (format == TableFormat.PALP) {
            return List.of(search.scope().columns().get("weights"));
        }
        return search.columns(
                format == TableFormat.TABLE
                        ? Prominence.TABLE
                        : format == Archive.BUNDLE ? Prominence.ON_REQUEST : Prominence.EXPORT);
    }

    /** The rows of the file. Anything that can be refused is refused here, before a byte is written. */
    public Matches rows(Snapshot snapshot) {
        Family family = search.family();
        if (format == Archive.BUNDLE && !snapshot.isComplete()) {
            throw new BadInputException(
                    "A release bundle needs the whole family. Run " + family.filledBy() + " first.");
        }
        if (format == Archive.BUNDLE
                && family instanceof WeightedFamily weighted
                && weighted.hasAllBases()
                && BasisKind.count(snapshot) < snapshot.size()) {
            throw new BadInputException(
                    "A release bundle needs a finished catalog, but only %d of the %d bases are computed. Run cycat build first."
                            .formatted(BasisKind.count(snapshot), snapshot.size()));
        }
        Matches rows = snapshot.first(search.query(), search.sort(), limit);
        if (format == Archive.BASES
                && family instanceof WeightedFamily weighted
                && !weighted.hasAllBases()
                && Arrays.stream(rows.numbers(snapshot.columns().get("groebner_length")))
                        .anyMatch(length -> length == Matches.NOT_COMPUTED)) {
            throw new BadInputException(
                    "Some of these bases are not computed, and one may take hours. Search for '%s', or compute them with %s."
                            .formatted(
                                    search.query().and(BasisKind.isComputed(snapshot.columns())), weighted.basesBy()));
        }
        return rows;
    }

    /** Leaves the stream open, and after a failure leaves what it wrote unfinished. */
    public void write(Catalog catalog, Matches rows, Supplier<Budget> forEachBasis, OutputStream target)
            throws IOException {
        OutputStream out = gzip ? new GZIPOutputStream(target, Content.BUFFER) : target;
        if (format instanceof TableFormat table) {
            Content.writeText(out, text -> table.write(rows.table(columns()), text));
        } else if (format == Archive.BUNDLE) {
            String query = search.query() + (limit == Long.MAX_VALUE ? "" : " (the first " + limit + " at most)");
            Archives.bundle(search.family(), query.strip(), rows.table(columns()), out);
        } else {
            Archives.of(
                    rows.weights().stream()
                            .map(weights -> Map.<String, Content<Writer>>entry(
                                    weights.label() + "." + basisFormat.extension(),
                                    text -> basisFormat.write(
                                            Bases.read(
                                                    catalog,
                                                    (WeightedFamily) search.family(),
                                                    weights,
                                                    forEachBasis.get()),
                                            text)))
                            .iterator(),
                    out);
        }
        if (out instanceof GZIPOutputStream compressed) {
            compressed.finish();
        }
        out.flush();
    }
}
