package org.cycat.server.cli;

import org.slf4j.LoggerFactory;

/**
 * Loads the Vector API, which must happen before the first row operation.
 *
 * <p>The usual way, {@code --add-modules}, makes every start print a warning and take longer, and vector code is ten
 * times slower than scalar code for the second or so until it is compiled. So only long jobs ask for it, by the method
 * with which the JDK loads its own agents. The jar's manifest exports that method's package.
 */
final class VectorModule {
    private VectorModule() {}

    static void load() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException unavailable) {
            LoggerFactory.getLogger(VectorModule.class).debug("The Vector API was not loaded.", unavailable);
        }
    }
}
