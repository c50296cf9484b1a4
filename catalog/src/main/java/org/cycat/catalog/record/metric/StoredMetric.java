package org.cycat.catalog.record.metric;

import org.cycat.catalog.store.Provenance;
import org.cycat.compute.metric.measure.Estimate;
import org.cycat.compute.metric.measure.Measures;
import org.cycat.compute.metric.training.Recipe;
import org.jspecify.annotations.Nullable;

/**
 * What the catalog lists of a checkpoint.
 *
 * @param fingerprint of the geometry's definition
 * @param label of the entry that the geometry is a member of
 * @param paperSettings whether it was trained from points of its seed with the paper's settings
 * @param singular whether a singular point of the manifold was found
 * @param scores absent while the run is unfinished
 * @param problem why it has not converged; absent if it has
 * @param source the file that it was imported from
 */
public record StoredMetric(
        String id,
        String geometry,
        String fingerprint,
        @Nullable String label,
        Recipe recipe,
        long seed,
        int epochs,
        double seconds,
        boolean paperSettings,
        boolean singular,
        double exactVolume,
        @Nullable Scores scores,
        @Nullable String problem,
        @Nullable String source,
        Provenance provenance) {
    /** The chief measures, on fresh points. */
    public record Scores(Estimate sigma, Estimate ricci, Estimate volume) {
        public static @Nullable Scores of(@Nullable Measures measures) {
            return measures == null ? null : new Scores(measures.sigma(), measures.ricci(), measures.volume());
        }

        public boolean confirms(Scores claimed) {
            return sigma.confirms(claimed.sigma) && ricci.confirms(claimed.ricci) && volume.confirms(claimed.volume);
        }
    }

    public String status() {
        return status(scores != null, problem, singular);
    }

    /** A metric on a singular variety is never plainly converged: σ says little of it near the singular points. */
    public static String status(boolean finished, @Nullable String problem, boolean singular) {
        return (!finished ? "unfinished" : problem == null ? "converged" : "not converged")
                + (singular ? ", singular" : "");
    }

    /** Whether it may be offered as the Ricci-flat metric of a smooth manifold or an orbifold. */
    public boolean isSound() {
        return problem == null && !singular;
    }

    public boolean wasTrainedHere() {
        return source == null && provenance.mergedFrom() == null;
    }
}
