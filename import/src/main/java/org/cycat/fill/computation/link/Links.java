package org.cycat.fill.computation.link;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.regression.BasisCost;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.computation.FamilyComputation;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;

/** Enumerates the weight systems of a family, and computes all that they determine. */
public final class Links extends FamilyComputation {
    private static final int SAMPLED_PARTS = 10;

    public Links() {
        super("links", "Enumerate the weight systems of a family, and compute the invariants of their links.");
    }

    @Override
    public boolean appliesTo(Family family) {
        return family instanceof WeightedFamily;
    }

    @Override
    public boolean enumerates() {
        return true;
    }

    @Override
    public boolean isDone(Catalog catalog, Family family) {
        return catalog.links().isComplete((WeightedFamily) family);
    }

    @Override
    public int fill(Family family, Arguments given, Workplace at) {
        return isDone(at.catalog(), family) ? 0 : at.inPool(new LinkFiller((WeightedFamily) family, at)::run);
    }

    /** Stores the links of just these normalized systems of the family. */
    public static int store(WeightedFamily family, Collection<WeightSystem> systems, Workplace at) {
        return at.inPool(() -> new LinkFiller(family, at).store(systems));
    }

    /** Stores the cheapest systems that some parts of the enumeration find, in seconds where all would take minutes. */
    public static int storeCheapest(WeightedFamily family, int count, Workplace at) {
        int variables = family.variables();
        return store(
                family,
                at.inPool(() -> IntStream.range(0, WeightEnumeration.parts(variables))
                        .parallel()
                        .filter(part -> part % SAMPLED_PARTS == 0)
                        .boxed()
                        .flatMap(part -> WeightEnumeration.part(variables, part).stream())
                        .distinct()
                        .sorted(Comparator.comparingDouble(BasisCost::of))
                        .limit(count)
                        .toList()),
                at);
    }

    @Override
    public List<Auditor> auditors() {
        return List.of(new LinkAuditor());
    }
}
