package org.cycat.catalog.family.weighted;

import static java.util.Objects.requireNonNull;
import static org.cycat.catalog.column.Column.Prominence.EXPORT;
import static org.cycat.catalog.column.Column.Prominence.ON_REQUEST;
import static org.cycat.catalog.column.Column.Prominence.TABLE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Column.Prominence;
import org.cycat.catalog.column.Column.Section;
import org.cycat.catalog.column.Column.Source;
import org.cycat.catalog.column.Columns;
import org.cycat.compute.link.HodgeDiamond;
import org.cycat.compute.link.Link;
import org.cycat.compute.link.Signature;

/** Defines the columns that apply to links with a given number of weights. */
public final class LinkColumns {
    private static final Source WEIGHTS = Source.derived("Exact, from the weights by a proved formula.");
    private static final Source ORLIK = Source.derived(
            "From the weights by Orlik’s algorithm: proved where torsion_proved is true, else conjectural.");

    private final List<Column> columns = new ArrayList<>();
    private final int variables;

    /** The complex dimension of the hypersurface; the link has the real dimension 2m + 1. */
    private final int m;

    /** Of the columns that are defined next. */
    private Section section = Section.NONE;

    private LinkColumns(int variables) {
        this.variables = variables;
        m = variables - 2;
    }

    /** With those that records about a link add. The family is empty for links that are in none. */
    public static Columns of(String family, int variables, boolean calabiYau, List<Column> added) {
        LinkColumns all = new LinkColumns(variables);
        all.weightSystem();
        if (calabiYau) {
            all.hypersurface();
        }
        all.homology();
        if (variables % 2 == 1) {
            all.signature();
        }
        if (calabiYau && variables == 5) {
            all.sevenDimensional();
        }
        all.terms(calabiYau);
        all.columns.addAll(added);
        all.singleWeights();
        return new Columns(family, all.columns);
    }

    private void weightSystem() {
        fromLink(
                "label",
                Column.Type.TEXT,
                "Label",
                EXPORT,
                "The weights in ascending order, joined by hyphens. It names an entry in every copy of the catalog.",
                link -> link.weights().label());
        fromLink(
                "weights",
                Column.Type.WEIGHTS,
                "Weights",
                TABLE,
                "The weights of the variables, in ascending order and with no common factor.",
                Link::weights,
                "w");
        section = Section.MANIFOLD;
        integer(
                "degree",
                "d",
                TABLE,
                "The weighted degree of the polynomial. For a Calabi–Yau link it is the sum of the weights.",
                link -> link.weights().degree(),
                "d",
                "deg");
    }

    private void hypersurface() {
        for (int p = 1; p < m; p++) {
            hodgeNumber(p, 1);
        }
        for (int q = 2; 2 * q <= m; q++) {
            for (int p = q; p + q <= m; p++) {
                hodgeNumber(p, q);
            }
        }
        integer(
                "euler",
                "χ",
                TABLE,
                "The Euler number of the " + resolved() + ": the alternating sum of its Hodge numbers.",
                link -> hodge(link).euler(),
                "chi",
                "χ");
    }

    private String resolved() {
        return m <= 3
                ? "resolved Calabi–Yau hypersurface"
                : "Calabi–Yau orbifold, and of its crepant resolution if it has one";
    }

    private void hodgeNumber(int p, int q) {
        integer(
                "h" + p + q,
                "h^{" + p + "," + q + "}",
                TABLE,
                "A Hodge number of the " + resolved() + ", by Vafa’s Landau–Ginzburg orbifold formula.",
                link -> hodge(link).h(p, q),
                "h" + q + p);
    }

    private void homology() {
        section = Section.LINK;
        for (int q = 0; 2 * q <= m; q++) {
            int index = q;
            String type = (m - q) + "" + q;
            integer(
                    "sasaki_h" + type,
                    "h^{" + (m - q) + "," + q + "}_{S}",
                    q == 1 ? TABLE : EXPORT,
                    "A Sasakian Hodge number of the link: the dimension of the Milnor algebra in the degree "
                            + (m - q + 1) + "d minus the sum of the weights.",
                    link -> link.graded().sasakiHodge().get(index),
                    "h" + type + "s",
                    "h" + type + "_s",
                    "sh" + type);
        }
        integer(
                "b" + m,
                "b_{" + m + "}",
                EXPORT,
                "The middle Betti number of the link: the sum of its Sasakian Hodge numbers of that total degree.",
                link -> link.graded().betti(),
                "betti");
        Column proved = Column.of(
                LinkEntry.class,
                "torsion_proved",
                Column.Type.BOOLEAN,
                "Torsion proved",
                "Whether Orlik’s algorithm for the torsion is a theorem here: there are three weights (Orlik and Wagreich) or"
                        + " four (Boyer, Galicki and Simanca), or they admit a sum of chains and loops (Hertling and Mase).",
                WEIGHTS,
                EXPORT,
                Section.NONE,
                entry -> entry.link().torsion().proved());
        columns.add(Column.of(
                        LinkEntry.class,
                        "torsion",
                        Column.Type.GROUP,
                        "Torsion",
                        "The torsion of the link’s middle homology, as its invariant factors.",
                        ORLIK,
                        EXPORT,
                        Section.NONE,
                        entry -> entry.link().torsion().group())
                .qualifiedBy(proved));
        columns.add(proved);
        integer(
                "milnor",
                "μ",
                TABLE,
                "The Milnor number: the dimension of the Milnor algebra, which is the product of d/w − 1 over the weights.",
                link -> link.graded().milnor(),
                "mu",
                "μ");
    }

    private void signature() {
        signaturePart("plus", "+", "positive", Signature::plus);
        signaturePart("zero", "0", "zero", Signature::zero);
        signaturePart("minus", "−", "negative", Signature::minus);
        integer(
                "signature",
                "σ",
                ON_REQUEST,
                "The signature of the Milnor fibre: mu_plus minus mu_minus.",
                link -> signature(link).plus() - signature(link).minus(),
                "sigma",
                "σ");
    }

    private void signaturePart(String name, String mark, String sign, ToLongFunction<Signature> part) {
        integer(
                "mu_" + name,
                "μ_{" + mark + "}",
                EXPORT,
                "The number of " + sign
                        + " eigenvalues of the intersection form of the Milnor fibre, by Steenbrink’s count.",
                link -> part.applyAsLong(signature(link)));
    }

    private void sevenDimensional() {
        integer(
                "nu",
                "ν",
                TABLE,
                "The Crowley–Nordström invariant of the link’s G₂-structure: μ − 3σ + 1 modulo 48. It is always odd.",
                link -> requireNonNull(link.nu()),
                "cn",
                "ν");
        section = Section.NONE;
        integer(
                "hodge_sum",
                "h^{1,1} + h^{2,1}",
                ON_REQUEST,
                "h11 plus h21: the height of a threefold in the Hodge plot.",
                link -> hodge(link).h(1, 1) + hodge(link).h(2, 1),
                "height");
        integer(
                "h21_gap",
                "h^{2,1} − h^{2,1}_{S}",
                ON_REQUEST,
                "h21 minus sasaki_h21: the deformations of the threefold that come from twisted sectors, not from its"
                        + " polynomial. Conjecture 11 of arXiv:2310.03064 says that it is never negative.",
                link -> hodge(link).h(2, 1) - link.graded().sasakiHodge().get(1),
                "gap");
    }

    private void terms(boolean calabiYau) {
        section = calabiYau ? Section.MANIFOLD : Section.LINK;
        integer(
                "terms",
                "Terms",
                m < 4 ? TABLE : EXPORT,
                "The number of monomials of degree d.",
                Link::terms,
                "monomials");
        section = Section.NONE;
    }

    private void singleWeights() {
        for (int i = 0; i < variables; i++) {
            int index = i;
            integer(
                    "w" + (i + 1),
                    "w_{" + (i + 1) + "}",
                    ON_REQUEST,
                    "Weight number " + (i + 1) + ", counted from the smallest.",
                    link -> link.weights().weight(index));
        }
    }

    private void integer(
            String name,
            String symbol,
            Prominence prominence,
            String definition,
            ToLongFunction<Link> value,
            String... aliases) {
        fromLink(name, Column.Type.INTEGER, symbol, prominence, definition, value::applyAsLong, aliases);
    }

    private void fromLink(
            String name,
            Column.Type type,
            String symbol,
            Prominence prominence,
            String definition,
            Function<Link, Object> value,
            String... aliases) {
        columns.add(Column.of(
                LinkEntry.class,
                name,
                type,
                symbol,
                definition,
                WEIGHTS,
                prominence,
                section,
                entry -> value.apply(entry.link()),
                aliases));
    }

    private static HodgeDiamond hodge(Link link) {
        return requireNonNull(link.hodge());
    }

    private static Signature signature(Link link) {
        return requireNonNull(link.graded().signature());
    }
}
