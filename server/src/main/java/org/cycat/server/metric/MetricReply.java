package org.cycat.server.metric;

import static org.cycat.fill.computation.metric.MetricSummary.ERROR;
import static org.cycat.fill.computation.metric.MetricSummary.error;
import static org.cycat.fill.computation.metric.MetricSummary.value;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Optional;
import org.cycat.catalog.export.ProvenanceReply;
import org.cycat.catalog.record.metric.StoredMetric;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.symmetry.AlgebraicShape;
import org.cycat.compute.metric.training.Checkpoint;
import org.cycat.fill.computation.metric.MetricSummary.Flatness;
import org.cycat.fill.computation.metric.MetricSummary.Name;
import org.cycat.fill.computation.metric.MetricSummary.Run;
import org.cycat.fill.computation.metric.MetricSummary.Volume;
import org.jspecify.annotations.Nullable;

/** What is said of a checkpoint to programs. Its measures are null while its run is unfinished. */
record MetricReply(
        @JsonUnwrapped Name name,
        @JsonUnwrapped Run run,
        @JsonUnwrapped Measured measured,

        @JsonPropertyDescription("Why the run ended: target, epochs, time or stall. Null if that is not recorded.")
        @Nullable
        String stop,

        @JsonPropertyDescription("The number of the network’s parameters, or of an algebraic potential’s coefficients.")
        int parameters,

        @JsonPropertyDescription("The degree of an algebraic potential; null for a network.") @Nullable
        Integer algebraicDegree,

        @JsonPropertyDescription("The geometry, as the text of a geometry file.")
        String definition,

        @JsonPropertyDescription("Null for a file that is not in the catalog.") @Nullable
        Origin provenance,

        @JsonPropertyDescription("Its epochs, where they were asked for.")
        Optional<List<EpochReply>> history) {

    /** Measures beside the exact values that they estimate. */
    public record Measured(
            @JsonUnwrapped Flatness flatness,

            @JsonPropertyDescription("How far the metric disagrees between patches.") @Nullable
            Double transition,

            @JsonPropertyDescription(ERROR) @Nullable Double transitionError,

            @JsonPropertyDescription("The share of points where it is not positive.") @Nullable
            Double nonPositive,

            @JsonPropertyDescription(ERROR) @Nullable Double nonPositiveError,

            @JsonPropertyDescription("The constant κ in det g = κ|Ω|².") @Nullable
            Double kappa,

            @JsonPropertyDescription(ERROR) @Nullable Double kappaError,
            @JsonUnwrapped Volume volume,

            @JsonPropertyDescription("The Euler number, from the curvature of a smooth manifold.") @Nullable
            Double euler,

            @JsonPropertyDescription(ERROR) @Nullable Double eulerError,

            @JsonPropertyDescription("The same from its topology.") @Nullable
            Long exactEuler,

            @JsonPropertyDescription("How far the Kähler form is from closed.") @Nullable
            Double dj,

            @JsonPropertyDescription("How many points it was measured on.") @Nullable
            Integer testPoints,

            @JsonPropertyDescription("How many of them were for the curvature.") @Nullable
            Integer curvaturePoints) {
        public static Measured of(@Nullable Measures measures, double exactVolume, @Nullable Long exactEuler) {
            Optional<Measures> taken = Optional.ofNullable(measures);
            return new Measured(
                    Flatness.of(taken.map(Measures::sigma), taken.map(Measures::ricci)),
                    value(taken.map(Measures::transition)),
                    error(taken.map(Measures::transition)),
                    value(taken.map(Measures::nonPositive)),
                    error(taken.map(Measures::nonPositive)),
                    value(taken.map(Measures::kappa)),
                    error(taken.map(Measures::kappa)),
                    Volume.of(taken.map(Measures::volume), exactVolume),
                    value(taken.map(Measures::euler)),
                    error(taken.map(Measures::euler)),
                    exactEuler,
                    value(taken.map(Measures::dj)),
                    taken.map(Measures::points).orElse(null),
                    taken.map(Measures::curvaturePoints).orElse(null));
        }
    }

    record Origin(
            @JsonUnwrapped ProvenanceReply provenance,

            @JsonPropertyDescription("The file that it was imported from.") @Nullable
            String importedFrom) {}

    public static MetricReply of(MetricReport report, boolean withHistory) {
        Checkpoint checkpoint = report.checkpoint();
        Geometry geometry = checkpoint.geometry();
        StoredMetric stored = report.stored();
        Optional<AlgebraicShape> algebraic = checkpoint.model().algebraic();
        return new MetricReply(
                new Name(checkpoint.id(), geometry.name()),
                new Run(
                        checkpoint.plan().recipe().toString(),
                        checkpoint.plan().seed(),
                        checkpoint.last().number(),
                        checkpoint.last().seconds(),
                        report.status(),
                        checkpoint.whyNotConverged().orElse(null),
                        checkpoint.singularPoint() != null),
                Measured.of(checkpoint.measures(), geometry.volume(), report.exactEuler()),
                checkpoint.stop() == null ? null : checkpoint.stop().toString(),
                algebraic
                        .map(AlgebraicShape::coefficients)
                        .orElse(checkpoint.model().network().architecture().parameters()),
                algebraic.map(AlgebraicShape::degree).orElse(null),
                geometry.definition(),
                stored == null ? null : new Origin(ProvenanceReply.of(stored.provenance()), stored.source()),
                withHistory ? Optional.of(EpochReply.all(checkpoint.history())) : Optional.empty());
    }
}
