package org.cycat.server.groebner;

import java.util.Map;
import java.util.Optional;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.server.job.JobLook;

/** How the computation of bases looks among the jobs. */
public final class BasesLook implements JobLook {
    @Override
    public Optional<Feature> featured() {
        return Optional.of(new Feature(
                "Compute bases",
                "For the entries of a query that lack theirs, the cheapest first, until the time is up."
                        + " Each is stored as it is finished.",
                "Compute",
                Map.of("family", WeightedFamily.CY4.toString(), "seconds", "60")));
    }
}
