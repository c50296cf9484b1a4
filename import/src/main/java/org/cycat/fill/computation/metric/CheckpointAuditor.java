package org.cycat.fill.computation.metric;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.record.metric.MetricKind;
import org.cycat.catalog.record.metric.MetricStore;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.BadInputException;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.fill.audit.Audit;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.audit.Check;
import org.cycat.fill.audit.Transfer;
import org.cycat.fill.audit.Verification;
import org.jspecify.annotations.Nullable;

/** A checkpoint's measures count only if they were taken here. That takes seconds, so a cluster's are taken again too. */
final class CheckpointAuditor implements Auditor {
    private static final Check REMEASURED = new Check("remeasured_checkpoints", "Checkpoints measured again");

    /** Kept in place of a whole checkpoint, since a merge may bring thousands. */
    private record Measurement(
            @Nullable List<Complex> singularPoint, @Nullable Measures measures) {}

    @Override
    public RecordKind kind() {
        return MetricKind.KIND;
    }

    @Override
    public void verifyDeeply(Verification verification, Catalog live) {
        MetricStore frozen = verification.frozen().metrics();
        verification.run(REMEASURED, findings -> {
            List<StoredMetric> metrics = frozen.list();
            findings.expect(metrics.size());
            for (StoredMetric metric : metrics) {
                findings.guard(
                        row(metric),
                        () -> CheckpointCheck.run(metric, frozen.read(metric)).ifPresent(fault -> {
                            findings.fault(row(metric), fault.problem());
                            findings.repair(row(metric), () -> live.metrics().correct(metric, fault.truth()));
                        }));
                findings.advance(1);
            }
        });
    }

    @Override
    public Consumer<Transfer> audit(Audit audit) {
        MetricStore ours = audit.ours().metrics();
        MetricStore theirs = audit.theirs().metrics();
        List<StoredMetric> claims = theirs.list().stream()
                .filter(their -> ours.find(their.id()).isEmpty())
                .toList();
        Map<String, Measurement> measurements = new HashMap<>();
        for (int done = 0; done < claims.size(); done++) {
            StoredMetric their = claims.get(done);
            measure(audit, their).ifPresent(found -> measurements.put(their.id(), found));
            audit.listener().progress(REMEASURED, done + 1, claims.size());
        }
        return transfer -> theirs.list().forEach(their -> {
            StoredMetric our = ours.find(their.id()).orElse(null);
            Measurement found = measurements.get(their.id());
            if (our != null) {
                compare(their, our.scores(), transfer);
            } else if (found != null) {
                MetricStore.add(
                        transfer.take(kind().toString(), 1, their.provenance()),
                        theirs.read(their).with(found.singularPoint(), found.measures()),
                        their.source());
                compare(their, StoredMetric.Scores.of(found.measures()), transfer);
            }
        });
    }

    private static Optional<Measurement> measure(Audit audit, StoredMetric their) {
        try {
            Checkpoint claimed = audit.theirs().metrics().read(their);
            if (claimed.id().equals(their.id())) {
                Checkpoint fresh = claimed.measuredAgain();
                return Optional.of(new Measurement(fresh.singularPoint(), fresh.measures()));
            }
            audit.decline(row(their), "its file is that of another checkpoint");
        } catch (BadInputException | LimitExceededException refused) {
            audit.decline(row(their), refused.getMessage());
        }
        return Optional.empty();
    }

    private static void compare(StoredMetric their, StoredMetric.@Nullable Scores our, Transfer transfer) {
        if (our != null && (their.scores() == null || !our.confirms(their.scores()))) {
            transfer.conflict(row(their), describe(our), describe(their.scores()));
        }
    }

    private static String row(StoredMetric metric) {
        return "checkpoint " + metric.id();
    }

    private static String describe(StoredMetric.@Nullable Scores scores) {
        return scores == null
                ? "no measures"
                : "sigma %s, Ricci measure %s and volume %s"
                        .formatted(
                                scores.sigma().value(),
                                scores.ricci().value(),
                                scores.volume().value());
    }
}
