package org.cycat.catalog.record.basis;

import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.polynomial.Polynomial;

/** Scripts that define the ring {@code R}, the polynomial {@code f} and its reduced basis {@code G}. */
public enum AlgebraSystem {
    SINGULAR("Singular", "//"),
    MACAULAY2("Macaulay2", "--"),
    SAGE("Sage", "#");

    private final String title;
    private final String comment;

    AlgebraSystem(String title, String comment) {
        this.title = title;
        this.comment = comment;
    }

    public String title() {
        return title;
    }

    /** A script in which the system computes the basis itself, and prints its length. */
    public String recomputation(JacobianIdeal ideal, int characteristic) {
        return ringAndPolynomial(ideal, characteristic)
                + switch (this) {
                    case SINGULAR -> "option(redSB); option(redTail);\nideal G = std(jacob(f));\nsize(G);\n";
                    case MACAULAY2 -> "G = ideal gens gb ideal jacobian ideal f;\nprint numgens G\n";
                    case SAGE -> "G = R.ideal(f.gradient()).groebner_basis()\nprint(len(G))\n";
                };
    }

    void write(Basis basis, Writer out) throws IOException {
        out.write("%s From cycat: G is the reduced Groebner basis of the Jacobian ideal of f. It has %d elements.\n"
                .formatted(comment, basis.length()));
        if (basis.characteristic() == 0) {
            out.write(comment + " It was found modulo many primes and checked with further ones, not proved.\n");
        }
        out.write(ringAndPolynomial(basis.ideal(), basis.characteristic()));
        out.write(
                switch (this) {
                    case SINGULAR -> "ideal G =";
                    case MACAULAY2 -> "G = ideal {";
                    case SAGE -> "G = R.ideal([";
                });
        String separator = "\n";
        for (Iterator<String> elements = basis.elements(names(basis.ideal()), 0, basis.length());
                elements.hasNext(); ) {
            out.write(separator);
            out.write(expression(elements.next()));
            separator = ",\n";
        }
        out.write(
                switch (this) {
                    case SINGULAR -> ";\nattrib(G, \"isSB\", 1);\n";
                    case MACAULAY2 -> "\n};\n";
                    case SAGE -> "\n])\n";
                });
    }

    /** The lines that define {@code R} and {@code f}. */
    public String ringAndPolynomial(JacobianIdeal ideal, int characteristic) {
        List<String> names = names(ideal);
        String variables = String.join(",", names);
        String weights = ideal.weights().join(",");
        boolean lex = ideal.order() == MonomialOrder.LEXICOGRAPHIC;
        String f = expression(new Polynomial(names, ideal.polynomial().terms()).toString());
        String note = names.equals(ideal.variables())
                ? ""
                : "%s %s stand for %s.\n".formatted(comment, variables, String.join(",", ideal.variables()));
        return note
                + switch (this) {
                    case SINGULAR ->
                        "ring R = %d, (%s), %s(%s);\npoly f = %s;\n"
                                .formatted(characteristic, variables, ideal.order(), weights, f);
                    case MACAULAY2 ->
                        "R = %s[%s, Degrees => {%s}, MonomialOrder => {%s}];\nf = %s;\n"
                                .formatted(
                                        characteristic == 0 ? "QQ" : "ZZ/" + characteristic,
                                        variables,
                                        weights,
                                        lex ? "Weights => {" + weights + "}, Lex" : "GRevLex => {" + weights + "}",
                                        f);
                    case SAGE ->
                        "R = PolynomialRing(%s, \"%s\", order=TermOrder(\"%s\", (%s)))\nR.inject_variables(verbose=False)\nf = %s\n"
                                .formatted(
                                        characteristic == 0 ? "QQ" : "GF(" + characteristic + ")",
                                        variables,
                                        lex ? "wdeglex" : "wdegrevlex",
                                        weights,
                                        f);
                };
    }

    /** Python's compiler overflows its stack on a sum of a few thousand terms, but not on a list of them. */
    private String expression(String polynomial) {
        return this == SAGE && polynomial.length() > 5000
                ? "sum([" + polynomial.replace("+", ",").replaceAll("(?<=.)-", ",-") + "])"
                : polynomial;
    }

    /** A name such as f, R or gamma would collide with the script's own or with a built-in one. */
    private static List<String> names(JacobianIdeal ideal) {
        return ideal.variables().stream().allMatch(name -> name.matches("[a-eg-np-z]\\d*|[S-Z]\\d*"))
                ? ideal.variables()
                : Polynomial.standardVariables(ideal.variables().size());
    }
}
