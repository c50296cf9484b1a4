package org.cycat.fill.audit;

import java.util.function.Consumer;
import org.cycat.catalog.Catalog;
import org.jspecify.annotations.Nullable;

/**
 * The checking half of a merge. What the other catalog has is a claim until it has been computed again here. It has
 * passed the quick verification.
 *
 * @param isOwnTask whether the other is the work of a task that ours sent to a cluster. To compute its exact results
 *     again would undo the point of sending it
 * @param declined takes what is false or cannot be checked here, from any thread
 */
public record Audit(
        Catalog ours, Catalog theirs, boolean isOwnTask, Check.Listener listener, Consumer<Status.Finding> declined) {
    public void decline(String row, @Nullable String reason) {
        declined.accept(new Status.Finding(row, String.valueOf(reason).replaceFirst("\\.$", "")));
    }
}
