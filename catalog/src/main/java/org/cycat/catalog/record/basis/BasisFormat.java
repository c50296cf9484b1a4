package org.cycat.catalog.record.basis;

import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.Locale;
import java.util.stream.IntStream;
import org.cycat.catalog.export.Json;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.InitialIdeal;

/** The formats of one basis. */
public enum BasisFormat {
    TEXT("Plain text", "txt"),
    JSON("JSON", "json"),
    SINGULAR("Singular", "sing"),
    MACAULAY2("Macaulay2", "m2"),
    SAGE("Sage", "sage"),
    LEADING("Leading monomials", "leading.txt"),
    STANDARD("Standard monomials", "standard.txt");

    private final String title;
    private final String extension;

    BasisFormat(String title, String extension) {
        this.title = title;
        this.extension = extension;
    }

    public String title() {
        return title;
    }

    public String extension() {
        return extension;
    }

    public String mediaType() {
        return this == JSON ? "application/json" : "text/plain";
    }

    public void write(Basis basis, Writer out) throws IOException {
        switch (this) {
            case TEXT -> writeLines(basis.elements(0, basis.length()), out);
            case LEADING -> writeLines(leadingMonomials(basis), out);
            case STANDARD -> writeLines(standardMonomials(basis), out);
            case JSON -> {
                Json.write(
                        new BasisReply(
                                IdealReply.of(basis.ideal(), basis.characteristic()),
                                basis.characteristic() != 0,
                                basis.length(),
                                leadingMonomials(basis),
                                basis.elements(0, basis.length())),
                        out);
                out.write('\n');
            }
            case SINGULAR -> AlgebraSystem.SINGULAR.write(basis, out);
            case MACAULAY2 -> AlgebraSystem.MACAULAY2.write(basis, out);
            case SAGE -> AlgebraSystem.SAGE.write(basis, out);
        }
    }

    private static Iterator<String> leadingMonomials(Basis basis) {
        return IntStream.range(0, basis.length())
                .mapToObj(basis::leadingMonomial)
                .iterator();
    }

    private static Iterator<String> standardMonomials(Basis basis) {
        InitialIdeal initial = basis.initialIdeal();
        return IntStream.rangeClosed(0, initial.topDegree())
                .boxed()
                .flatMap(degree -> IntStream.range(0, initial.dimension(degree))
                        .mapToObj(position -> basis.standardMonomial(degree, position)))
                .iterator();
    }

    private static void writeLines(Iterator<String> lines, Writer out) throws IOException {
        while (lines.hasNext()) {
            out.write(lines.next());
            out.write('\n');
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
