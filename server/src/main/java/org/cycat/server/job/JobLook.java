package org.cycat.server.job;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cycat.catalog.store.Job;
import org.cycat.web.Anchor;
import org.cycat.web.plot.Plot;

/** What a feature adds to the form and the page that every computation has as a job. */
public interface JobLook {
    JobLook PLAIN = new JobLook() {};

    /** A form that stands open at the top of the page, with what its fields suggest. */
    record Feature(String heading, String remark, String button, Map<String, String> suggested) {}

    default Optional<Feature> featured() {
        return Optional.empty();
    }

    /** The keys to show of the objects that its result lists. */
    default List<String> tableKeys() {
        return List.of();
    }

    /** Where its results are, if that is not among the entries. */
    default Optional<Anchor> next(Job job) {
        return Optional.empty();
    }

    default List<Plot> curves(Job job) {
        return List.of();
    }
}
