package org.cycat.server.groebner;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.record.basis.BasisFormat;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.server.page.Url;
import org.cycat.server.page.Values;
import org.cycat.web.Anchor;
import org.cycat.web.BasisView;
import org.cycat.web.Choice;
import org.cycat.web.Pager;

/** A stored basis, some elements at a time. */
public final class BasisPage {
    private static final int ELEMENTS = 20;

    private BasisPage() {}

    /** The page at {@code path}, whose downloads are at {@code apiPath}. */
    public static BasisView view(Snapshot snapshot, Basis basis, String path, String apiPath, long page) {
        WeightSystem weights = basis.ideal().weights();
        Pager pager = Pager.of(
                page,
                basis.length(),
                ELEMENTS,
                number -> Url.of(path).with("page", number).toString());
        return new BasisView(
                Values.frame("Gröbner basis for " + WeightedFamily.nameOf(weights), snapshot),
                new Anchor(WeightedFamily.nameOf(weights), Url.link(weights.normalized())),
                basis.ideal().polynomial().toString(),
                "The reduced basis of the Jacobian ideal of f has %d elements and %d terms, %s, in the order %s with %s."
                        .formatted(
                                basis.length(),
                                basis.terms(),
                                basis.characteristic() == 0
                                        ? "over ℚ (checked with further primes, not proved)"
                                        : "modulo " + basis.characteristic(),
                                basis.ideal().order(),
                                String.join("\u00a0>\u00a0", basis.ideal().variables())),
                elements(basis, (pager.current() - 1) * ELEMENTS),
                pager,
                downloads(apiPath));
    }

    static List<BasisView.Element> elements(Basis basis, int from) {
        List<BasisView.Element> elements = new ArrayList<>();
        Iterator<String> texts = basis.elements(from, Math.min(basis.length(), from + ELEMENTS));
        for (int k = from; texts.hasNext(); k++) {
            elements.add(new BasisView.Element(k + 1, basis.initialIdeal().leadingDegree(k), texts.next()));
        }
        return elements;
    }

    public static List<Anchor> downloads(String apiPath) {
        return Arrays.stream(BasisFormat.values())
                .map(format -> new Anchor(
                        format.title(), Url.of(apiPath).with("format", format).toString()))
                .toList();
    }

    public static List<Choice> formats() {
        return Arrays.stream(BasisFormat.values())
                .map(format -> new Choice(format.toString(), format.title(), format == BasisFormat.SINGULAR))
                .toList();
    }
}
