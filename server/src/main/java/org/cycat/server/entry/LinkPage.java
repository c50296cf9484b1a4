package org.cycat.server.entry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Column.Section;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.record.basis.AlgebraSystem;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.catalog.store.Provenance;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.link.HodgeDiamond;
import org.cycat.compute.link.Link;
import org.cycat.compute.polynomial.PolynomialText;
import org.cycat.compute.polynomial.Term;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.weights.HilbertSeries;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.server.groebner.BasisPage;
import org.cycat.server.metric.MetricPages;
import org.cycat.server.page.Url;
import org.cycat.server.page.Values;
import org.cycat.server.prediction.PredictPage;
import org.cycat.web.EntryView;
import org.cycat.web.Fact;
import org.cycat.web.Value;
import org.cycat.web.plot.Plot;
import org.jspecify.annotations.Nullable;

/** The page of a link: an entry of the catalog, or one that was computed for this request. */
final class LinkPage {
    private static final int FIRST_LEADING = 12;
    private static final int MAX_PLOTTED_DEGREE = 1_000_000;

    private final Catalog catalog;
    private final Link link;
    private final WeightSystem weights;
    /** Both are absent unless the catalog has the link. */
    private final Optional<Provenance> computed;

    private final Optional<WeightedFamily> family;
    private final Columns columns;
    private final Entry entry;
    private final @Nullable StoredBasis stored;
    private final List<int[]> leadingMonomials;

    public LinkPage(Catalog catalog, Link link) {
        this.catalog = catalog;
        this.link = link;
        weights = link.weights();
        computed = weights.isCalabiYau() ? catalog.links().provenance(weights.label()) : Optional.empty();
        family = WeightedFamily.containing(weights).filter(unused -> computed.isPresent());
        columns = catalog.schema().columns(weights);
        entry = family.flatMap(of -> catalog.entry(of, weights.label())).orElseGet(() -> new LinkEntry(link));
        stored = family.flatMap(of -> catalog.bases().find(of, weights.label())).orElse(null);
        leadingMonomials = stored == null ? List.of() : catalog.bases().leadingMonomials(stored);
    }

    /** The citation needs the {@code origin}: the scheme and host. */
    public EntryView view(
            Snapshot snapshot, String origin, boolean isKeeper, Function<WeightedFamily, Forecaster> forecasters) {
        HodgeDiamond hodge = link.hodge();
        return new EntryView(
                Values.frame(WeightedFamily.nameOf(weights), snapshot),
                weights.join(", "),
                weights.degree(),
                summary(),
                hodge == null ? List.of() : diamond(hodge),
                facts(Section.MANIFOLD),
                homology(),
                facts(Section.LINK),
                hilbertPlot().orElse(null),
                stored == null ? null : basis(stored.summary()),
                stored == null && family.isPresent()
                        ? PredictPage.forecast(forecasters.apply(family.get()).forecast(weights), null)
                        : null,
                isKeeper && family.isPresent()
                        ? Map.of("family", family.get().toString(), "q", weights.label())
                        : Map.of(),
                Url.of("/groebner").with(weights).toString(),
                family.isEmpty() ? null : new MetricPages(catalog).ofEntry(weights, isKeeper),
                new Relatives(catalog, snapshot, link).all(),
                provenance(),
                Origins.citation(
                        weights.label(),
                        "The link of weights $(%s)$ and degree $%d$".formatted(weights.join(","), weights.degree()),
                        origin + Url.link(weights)),
                family.map(of -> Url.API + Url.link(weights))
                        .orElseGet(() -> Url.of(Url.API + "/link").with(weights).toString()));
    }

    private String summary() {
        String base = switch (weights.size()) {
            case 3 -> "An elliptic curve";
            case 4 -> "A K3 surface";
            case 5 -> "A Calabi–Yau threefold";
            case 6 -> "A Calabi–Yau fourfold";
            default -> "A Calabi–Yau fivefold";
        };
        return "%s of degree %d in weighted projective %d-space, and its link of dimension %d. %s"
                .formatted(
                        weights.isCalabiYau() ? base : "A hypersurface",
                        weights.degree(),
                        weights.size() - 1,
                        2 * weights.size() - 3,
                        family.isPresent()
                                ? "Label: " + weights.label() + "."
                                : "It is not in the catalog, so it was computed for you.");
    }

    private static List<List<Long>> diamond(HodgeDiamond hodge) {
        int n = hodge.dimension();
        return IntStream.rangeClosed(0, 2 * n)
                .mapToObj(k -> IntStream.rangeClosed(Math.max(0, k - n), Math.min(k, n))
                        .mapToObj(q -> hodge.h(k - q, q))
                        .toList())
                .toList();
    }

    /** The link is (m − 1)-connected of dimension 2m + 1, so duality leaves only the two middle groups. */
    private List<Value> homology() {
        int m = weights.size() - 2;
        long betti = link.graded().betti();
        String free = betti == 0 ? "0" : betti == 1 ? "Z" : "Z^" + betti;
        List<Value> groups = new ArrayList<>(Collections.nCopies(2 * m + 2, new Value(Value.Kind.GROUP, "0", null)));
        groups.set(0, new Value(Value.Kind.GROUP, "Z", null));
        groups.set(
                m,
                Values.of(
                        columns.get("torsion"),
                        free + " + " + link.torsion().group(),
                        !link.torsion().proved()));
        groups.set(m + 1, new Value(Value.Kind.GROUP, free, null));
        groups.set(2 * m + 1, groups.get(0));
        return groups;
    }

    private List<Fact> facts(Section section) {
        return Values.facts(columns, section::has, entry, family.orElse(null));
    }

    public Optional<Plot> hilbertPlot() {
        return weights.socleDegree() > MAX_PLOTTED_DEGREE
                ? Optional.empty()
                : Optional.of(Plot.ofSequence(
                        "Hilbert function",
                        "The dimension of the Milnor algebra in each degree. It sums to μ.",
                        "Degree",
                        "Dimension",
                        new HilbertSeries(weights).coefficients(),
                        Url.of("/link/hilbert.svg").with(weights).toString()));
    }

    public Optional<Plot> basisPlot() {
        if (stored == null) {
            return Optional.empty();
        }
        long[] counts = new long[stored.summary().topDegree() + 1];
        leadingMonomials.forEach(monomial -> counts[(int) Term.degree(monomial, weights)]++);
        return Optional.of(Plot.ofSequence(
                "The basis by degree",
                "The number of elements of the reduced Gröbner basis in each degree.",
                "Degree",
                "Elements",
                counts,
                Url.of("/link/basis.svg").with(weights).toString()));
    }

    private EntryView.Basis basis(BasisSummary summary) {
        JacobianIdeal ideal = summary.ideal();
        Map<String, String> snippets = new LinkedHashMap<>();
        for (AlgebraSystem system : AlgebraSystem.values()) {
            snippets.put(system.title(), system.recomputation(ideal, summary.characteristic()));
        }
        snippets.put("cycat", "cycat show %1$s\ncycat groebner %1$s".formatted(weights.join(",")));
        return new EntryView.Basis(
                summary.polynomial(),
                facts(Section.BASIS),
                basisPlot().orElseThrow(),
                leadingMonomials.stream()
                        .limit(FIRST_LEADING)
                        .map(monomial -> PolynomialText.monomial(summary.variables(), monomial))
                        .toList(),
                Url.link(weights) + "/basis",
                BasisPage.downloads(Url.API + Url.link(weights) + "/basis"),
                snippets);
    }

    private List<String> provenance() {
        List<String> sentences = new ArrayList<>();
        sentences.add("The invariants were computed from the weights, in exact arithmetic, by "
                + computed.map(Origins::byWhom).orElse("cycat " + Provenance.VERSION + " for this page")
                + ". The torsion is from Orlik’s algorithm, which for these weights is "
                + (link.torsion().proved() ? "a theorem." : "a conjecture."));
        if (stored != null) {
            sentences.add(("The basis was computed by %s, modulo %d, in the order %s. The polynomial has %s. Counting"
                            + " standard monomials gave the same Milnor number and Sasakian Hodge numbers%s.")
                    .formatted(
                            Origins.byWhom(stored.provenance()),
                            stored.summary().characteristic(),
                            stored.summary().order(),
                            stored.seed() == null
                                    ? "every coefficient 1"
                                    : "coefficients drawn from 1 to 5 with the seed " + stored.seed()
                                            + ", because with every coefficient 1 its singularity is not isolated",
                            link.graded().signature() == null ? "" : ", and the same signature"));
        }
        family.ifPresent(of -> sentences.addAll(Origins.further(catalog, of, weights.label())));
        return sentences;
    }
}
