package org.cycat.server.groebner;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.function.Function;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.compute.Budget;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.RationalBasis;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.basis.Bases;
import org.cycat.fill.parameter.Numbers;
import org.cycat.server.http.Services;
import org.cycat.server.link.LinkFinder;

/** Finds the basis that a request names, and keeps the latest. */
final class BasisCache {
    /** About 100 MB. Paging through a basis should not compute it again for each page. */
    private static final long CACHED_WORDS = 25_000_000;

    private final Services site;
    private final Cache<Object, Basis> bases = Caffeine.newBuilder()
            .maximumWeight(CACHED_WORDS)
            .<Object, Basis>weigher((key, basis) -> (int) Math.min(Integer.MAX_VALUE, words(basis)))
            .build();

    BasisCache(Services site) {
        this.site = site;
    }

    private static long words(Basis basis) {
        long perTerm = basis instanceof RationalBasis rational ? 16 + rational.height() / 32 : 1;
        return basis.terms() * perTerm + 2L * basis.initialIdeal().dimension();
    }

    public Basis basis(WeightedFamily family, Context context) throws InterruptedException {
        WeightSystem weights = new LinkFinder(site)
                .entry(family, context)
                .as(LinkEntry.class)
                .link()
                .weights();
        if (!family.hasAllBases()
                && site.catalog().bases().find(family, weights.label()).isEmpty()) {
            // This is no download, but a computation of any length.
            site.gate().requireOwnSite(context);
        }
        return cached(context, weights, budget -> Bases.read(site.catalog(), family, weights, budget));
    }

    public StoredBasis saved(Context context) {
        long id = Numbers.parse("number of a saved basis", context.pathParam("id"), 1, Long.MAX_VALUE);
        return site.catalog()
                .bases()
                .findSaved(id)
                .orElseThrow(() -> new NotFoundResponse("No saved basis has the number " + id + "."));
    }

    Basis basis(StoredBasis saved, Context context) throws InterruptedException {
        return cached(context, saved.id(), budget -> Bases.read(site.catalog(), saved, budget));
    }

    private Basis cached(Context context, Object key, Function<Budget, Basis> read) throws InterruptedException {
        Basis basis = bases.getIfPresent(key);
        if (basis == null) {
            basis = site.admission().run(context, read);
            bases.put(key, basis);
        }
        return basis;
    }
}
