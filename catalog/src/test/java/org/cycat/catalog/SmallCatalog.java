package org.cycat.catalog;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.EncodedBasis;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightEnumeration;

/** The threefolds of low degree, of which every third has its basis. */
final class SmallCatalog {
    static final List<Link> LINKS = WeightEnumeration.calabiYau(5).stream()
            .filter(weights -> weights.degree() <= 24)
            .map(Link::of)
            .toList();

    static final List<EncodedBasis> BASES = IntStream.range(0, LINKS.size() / 3)
            .mapToObj(k ->
                    EncodedBasis.of(CatalogPolynomial.basis(LINKS.get(3 * k).weights()), null, k == 0))
            .toList();

    private SmallCatalog() {}

    static Catalog create(Path folder) {
        Catalog catalog = Catalog.open(folder, Schema.STANDARD);
        catalog.links().addAll(WeightedFamily.CY3, LINKS);
        catalog.bases().addAll(WeightedFamily.CY3, BASES);
        return catalog;
    }

    static List<Entry> entries() {
        return IntStream.range(0, LINKS.size())
                .mapToObj(k -> new LinkEntry(LINKS.get(k))
                        .with(
                                k % 3 == 0 && k / 3 < BASES.size()
                                        ? BASES.get(k / 3).summary()
                                        : null))
                .toList();
    }
}
