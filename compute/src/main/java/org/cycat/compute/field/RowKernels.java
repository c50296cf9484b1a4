package org.cycat.compute.field;

import org.slf4j.LoggerFactory;

/** Chooses the kernel once, when the first row is added. */
final class RowKernels {
    static final RowKernel CHOSEN = choose();

    private RowKernels() {}

    private static RowKernel choose() {
        try {
            if (VectorRowKernel.isSupported()) {
                return new VectorRowKernel();
            }
            return scalar("this processor has no 256-bit vectors");
        } catch (NoClassDefFoundError absent) {
            return scalar("the module jdk.incubator.vector is not loaded");
        }
    }

    private static RowKernel scalar(String reason) {
        LoggerFactory.getLogger(RowKernels.class).debug("Row operations are scalar, because {}.", reason);
        return new ScalarRowKernel();
    }
}
