package org.cycat.fill.computation;

import java.util.function.Function;

/**
 * A computation whose arguments have been read.
 *
 * @param activity such as "Metric on", which the subject follows in its title
 * @param work may be run again after a kill, and then goes on from what it stored
 */
public record Task<R extends Result>(String activity, String subject, Function<Workplace, R> work) {
    public String title() {
        return activity + " " + subject;
    }

    public R run(Workplace at) {
        return work.apply(at);
    }
}
