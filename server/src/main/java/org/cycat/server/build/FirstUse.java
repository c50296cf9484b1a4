package org.cycat.server.build;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.Query;
import org.cycat.compute.BadInputException;
import org.cycat.fill.computation.Pools;
import org.cycat.fill.computation.Stage;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.computation.basis.BasisPlan;
import org.cycat.fill.computation.link.Links;
import org.cycat.fill.parameter.Arguments;
import org.cycat.server.cli.ConsoleProgress;
import org.cycat.server.cli.Session;
import org.cycat.server.cli.ThreadsOption;

/** What a command needs of the catalog is computed on first use, for the families that take minutes at most. */
public record FirstUse(Session session, Catalog catalog) {
    /** Says so if the family lacks entries that every search would miss. */
    public Snapshot snapshot(Family family) {
        if (family.isUsual()) {
            session.registry().stages(List.of()).forEach(stage -> run(stage, family, Pools.current()));
        }
        Snapshot snapshot = catalog.index(family).refresh();
        if (snapshot.size() == 0) {
            throw new BadInputException(snapshot.gap().orElseThrow());
        }
        snapshot.gap().ifPresent(gap -> session.console().note("Incomplete. " + gap));
        return snapshot;
    }

    private void run(Stage stage, Family family, ForkJoinPool pool) {
        if (stage.appliesTo(family)) {
            try (ConsoleProgress progress = new ConsoleProgress(session.console(), stage, false)) {
                Workplace at = new Workplace(catalog, pool, progress);
                if (stage instanceof Links links && family.isLarge() && !links.isDone(catalog, family)) {
                    Links.storeCheapest((WeightedFamily) family, BasisPlan.FIRST_BASES, at);
                } else {
                    stage.run(family, Arguments.NONE, at);
                }
            }
        }
    }

    /** Says so if the answer to a query may change once more is computed, or else if shown columns lack values. */
    public void noteMissing(Snapshot snapshot, Query query, List<Column> shown) {
        int undecided = snapshot.undecided(query);
        snapshot.awaited(undecided > 0 ? query.columns() : shown).ifPresent(column -> {
            String records = column.source().awaited().orElseThrow();
            String lack = undecided > 0
                    ? "Incomplete: %d more entries may match once their %s are computed.".formatted(undecided, records)
                    : "Only %d of the %d %s are computed, so some values are missing."
                            .formatted(snapshot.having(column), snapshot.size(), records);
            session.console()
                    .note("%s Run '%s'."
                            .formatted(lack, session.registry().stage(records).command(snapshot.family())));
        });
    }

    /** Trains the models, with all that they learn from. */
    public void models(Family family, ThreadsOption threads) {
        Stage models = session.registry().stage("models");
        if (models.appliesTo(family) && !models.isDone(catalog, family)) {
            session.console()
                    .note("The models are not trained yet. That is done once, and takes a few minutes at most.");
            ForkJoinPool pool = threads.newPool();
            try {
                session.registry().stages(List.of(models.toString())).forEach(stage -> run(stage, family, pool));
            } finally {
                pool.shutdown();
            }
        }
    }
}
