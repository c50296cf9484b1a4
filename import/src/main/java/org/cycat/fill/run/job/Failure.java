package org.cycat.fill.run.job;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.cycat.catalog.store.StorageException;
import org.cycat.compute.LimitExceededException;

/**
 * Why some work has failed.
 *
 * @param task the work, as the subject of a sentence
 * @param reason the kind of failure, which anyone may read
 * @param detail the messages of the error and its causes, which may name private paths
 */
public record Failure(String task, String reason, String detail) {
    public static Failure of(String task, Throwable thrown) {
        return new Failure(
                task,
                reason(thrown),
                ExceptionUtils.getThrowableList(thrown).stream()
                        .filter(cause -> !isMereWrapper(cause))
                        .map(cause -> cause instanceof StorageException
                                ? String.valueOf(cause.getMessage())
                                : ExceptionUtils.getMessage(cause))
                        .distinct()
                        .collect(Collectors.joining(" — ")));
    }

    private static boolean isMereWrapper(Throwable thrown) {
        return thrown.getCause() != null && thrown.getCause().toString().equals(thrown.getMessage());
    }

    public static String reason(Throwable thrown) {
        List<Throwable> causes = ExceptionUtils.getThrowableList(thrown);
        if (thrown instanceof LimitExceededException) {
            return String.valueOf(thrown.getMessage());
        } else if (causes.stream().anyMatch(OutOfMemoryError.class::isInstance)) {
            return "It ran out of memory.";
        } else if (causes.stream().anyMatch(LinkageError.class::isInstance)) {
            return "A library could not be loaded on the server’s machine.";
        } else if (causes.stream().anyMatch(StorageException.class::isInstance)) {
            return "The catalog could not be read or written.";
        } else if (causes.stream().anyMatch(IOException.class::isInstance)) {
            return "A file could not be read or written.";
        }
        return "This is a fault in cycat.";
    }
}
