package org.cycat.server.cli;

import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Explains a native library that does not load. That is a fault of the machine and no bug, so it gets no stack trace. */
public final class NativeFailure {
    private NativeFailure() {}

    /** One line, if that is the cause of the failure. ND4J wraps it twice, and the innermost has the loader's own words. */
    public static Optional<String> explain(Throwable failure) {
        return ExceptionUtils.stream(failure)
                .filter(UnsatisfiedLinkError.class::isInstance)
                .reduce((outer, inner) -> inner)
                .map(cause -> "Models and metrics need native libraries, which do not load here. They need cycat's"
                        + " archive for this platform, on Linux glibc 2.28 or later, and a folder ~/.javacpp from which"
                        + " programs may run. The system says: " + StringUtils.normalizeSpace(cause.getMessage()));
    }
}
