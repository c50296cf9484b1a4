package org.cycat.catalog.store;

import org.jspecify.annotations.Nullable;

/** The data folder cannot be used as it is. The message names the cause and is fit to show. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public StorageException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
