package org.cycat.fill.computation.basis;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.catalog.record.basis.BasisStore;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.compute.Budget;
import org.cycat.compute.field.PrimeField;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.BasisEncoding;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.computation.Division;
import org.cycat.fill.computation.FamilyComputation;
import org.cycat.fill.computation.Result;
import org.cycat.fill.computation.Stage;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;

/** Chooses the catalog polynomial of each entry, and computes its Gröbner basis. */
public final class Bases extends FamilyComputation {
    static final Parameter<String> QUERY = Scope.QUERY
            .like("degree:..10")
            .otherwise("all, but in a build of the fourfolds without a time limit only the " + BasisPlan.FIRST_BASES
                    + " cheapest");
    public static final Parameter<Integer> SECONDS = Parameter.count(
                    "seconds",
                    "time limit in seconds",
                    "Compute bases for so long at most, the cheapest first.",
                    1,
                    Integer.MAX_VALUE)
            .otherwise("none");
    static final Parameter<Boolean> STORE = Parameter.flag(
            "store_bases",
            "store every coefficient",
            "Store every coefficient (about 2.5 GB), not only the costly ones.");
    private static final Parameter<Integer> MEMORY = Parameter.count(
                    "memory",
                    "memory limit in MB",
                    "What the bases in progress may hold together, in MB.",
                    1,
                    Integer.MAX_VALUE)
            .otherwise("most of the heap");

    private final Stage models;

    public record Computed(
            @JsonPropertyDescription("The bases that it computed.")
            int computed,

            @JsonPropertyDescription("The entries that match its query.")
            int matches,

            @JsonPropertyDescription("Those of them that now have their basis.")
            int withBasis)
            implements Result {
        @Override
        public String summary() {
            return "It computed %d. Now %d of the %d matches have their basis.".formatted(computed, withBasis, matches);
        }

        @Override
        public Record reply() {
            return this;
        }
    }

    /** Where bases come on demand, the models learn what the new ones cost. */
    public Bases(Stage models) {
        super("bases", "Compute and store the Gröbner bases that the entries of a query lack.");
        this.models = models;
    }

    /** The whole basis, from its stored coefficients or computed again, and checked against its digest either way. */
    public static Basis read(Catalog catalog, StoredBasis stored, Budget budget) {
        BasisSummary summary = stored.summary();
        // The coefficients are held twice, as bytes and as rows.
        budget.requireMemory(2L * Integer.BYTES * summary.terms());
        return catalog.bases().decode(stored).orElseGet(() -> {
            if (new Groebner(summary.ideal(), budget).modulo(PrimeField.of(summary.characteristic()))
                    instanceof Basis basis) {
                BasisStore.requireDigest(stored, BasisEncoding.digest(basis));
                return basis;
            }
            throw BasisStore.damaged(stored);
        });
    }

    /** The basis of an entry. If the build has not reached it, it is computed now, and is the one the build will store. */
    public static Basis read(Catalog catalog, WeightedFamily family, WeightSystem weights, Budget budget) {
        return catalog.bases()
                .find(family, weights.label())
                .map(stored -> read(catalog, stored, budget))
                .orElseGet(() -> CatalogPolynomial.basis(weights, MonomialOrder.LEXICOGRAPHIC, budget));
    }

    static BasisPlan plan(Scope scope, Arguments given, Duration spent) {
        Integer seconds = given.find(SECONDS);
        Integer megabytes = given.find(MEMORY);
        return new BasisPlan(
                given.has(QUERY) ? scope.query() : null,
                seconds == null ? null : Duration.ofSeconds(seconds).minus(spent),
                given.get(STORE),
                megabytes == null ? Long.MAX_VALUE : (long) megabytes << 20);
    }

    @Override
    public boolean appliesTo(Family family) {
        return family instanceof WeightedFamily;
    }

    @Override
    public List<Parameter<?>> settings() {
        return List.of(QUERY, SECONDS, STORE, MEMORY);
    }

    @Override
    public boolean isDone(Catalog catalog, Family family) {
        Snapshot snapshot = catalog.index(family).snapshot();
        return BasisKind.count(snapshot)
                >= (((WeightedFamily) family).hasAllBases() ? snapshot.size() : BasisPlan.FIRST_BASES);
    }

    @Override
    public String command(Family family) {
        return ((WeightedFamily) family).basesBy();
    }

    @Override
    public int fill(Family family, Arguments given, Workplace at) {
        WeightedFamily weighted = (WeightedFamily) family;
        BasisPlan plan = plan(Scope.of(at.catalog().schema(), family, given), given, at.spent());
        List<WeightSystem> pending = at.inPool(() -> plan.pending(at.catalog(), weighted));
        return new BasisFiller(weighted, plan, at).run(pending);
    }

    @Override
    protected Result finish(Scope scope, int computed, Workplace at) {
        if (!((WeightedFamily) scope.family()).hasAllBases()) {
            models.run(scope.family(), Arguments.NONE, at);
        }
        Snapshot snapshot = at.catalog().index(scope.family()).refresh();
        return new Computed(
                computed,
                snapshot.count(scope.query()),
                snapshot.count(scope.query().and(BasisKind.isComputed(scope.columns()))));
    }

    @Override
    public Class<Computed> replyType() {
        return Computed.class;
    }

    @Override
    public List<Auditor> auditors() {
        return List.of(new BasisAuditor());
    }

    @Override
    public Optional<Division> division() {
        return Optional.of(new BasisDivision());
    }
}
