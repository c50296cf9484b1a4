package org.cycat.fill.computation.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.model.ModelKind;
import org.cycat.compute.BadInputException;
import org.cycat.compute.regression.Experiment;
import org.cycat.compute.regression.TrainingData;
import org.cycat.fill.audit.Audit;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.audit.Transfer;
import org.cycat.fill.computation.FamilyComputation;
import org.cycat.fill.computation.Pools;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;

/** Trains and scores the models that predict what a basis costs. */
public final class Models extends FamilyComputation implements Auditor {
    public Models() {
        super("models", "Train and score the models that predict the size and cost of a family’s bases.");
    }

    /** What the models learn from: the entries that have their basis. */
    public static List<TrainingData.Known> known(Catalog catalog, WeightedFamily family) {
        List<TrainingData.Known> known = new ArrayList<>();
        catalog.listing(family).read(catalog.bases().labels(family, false), page -> {
            for (Entry entry : page) {
                BasisSummary basis = entry.as(BasisSummary.class);
                known.add(new TrainingData.Known(entry.as(LinkEntry.class).link(), basis.length(), basis.terms()));
            }
        });
        return known;
    }

    @Override
    public boolean appliesTo(Family family) {
        return family instanceof WeightedFamily;
    }

    @Override
    public List<String> needs() {
        return List.of("bases");
    }

    @Override
    protected void requireInputs(Catalog catalog, Family family) {
        WeightedFamily weighted = (WeightedFamily) family;
        Snapshot snapshot = catalog.index(family).refresh();
        int wanted = weighted.hasAllBases() ? snapshot.size() : TrainingData.fewestEntries(weighted.variables());
        if (!isDone(catalog, family) && BasisKind.count(snapshot) < wanted) {
            throw new BadInputException("The models learn from %d bases, but this catalog has %d. They come from: %s"
                    .formatted(wanted, BasisKind.count(snapshot), weighted.basesBy()));
        }
    }

    /** A family that is too small to learn from gets none. */
    @Override
    public boolean isDone(Catalog catalog, Family family) {
        WeightedFamily weighted = (WeightedFamily) family;
        return catalog.models().count(weighted)
                        >= Experiment.of(weighted.variables()).size()
                || catalog.links().completeSize(weighted).orElse(Integer.MAX_VALUE)
                        < TrainingData.fewestEntries(weighted.variables());
    }

    @Override
    public int fill(Family family, Arguments given, Workplace at) {
        return Pools.callWithin(
                at.pool(), ModelFiller.BYTES_EACH_THREAD, new ModelFiller((WeightedFamily) family, at)::run);
    }

    @Override
    public List<Auditor> auditors() {
        return List.of(this);
    }

    @Override
    public RecordKind kind() {
        return ModelKind.KIND;
    }

    @Override
    public List<String> tallies() {
        return List.of();
    }

    /** Checking a score is training the model, and those of time are of the machine that trained them. */
    @Override
    public Consumer<Transfer> audit(Audit audit) {
        for (WeightedFamily family : WeightedFamily.ALL) {
            if (audit.theirs().models().count(family) > audit.ours().models().count(family)) {
                audit.decline(
                        "models " + family,
                        "only training can check their scores, which '%s' does".formatted(family.filledBy()));
            }
        }
        return transfer -> {};
    }
}
