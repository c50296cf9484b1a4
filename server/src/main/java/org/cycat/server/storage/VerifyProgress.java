package org.cycat.server.storage;

import org.cycat.fill.Registry;
import org.cycat.fill.audit.Check;
import org.cycat.fill.verify.Verifier;
import org.cycat.server.cli.Bar;
import org.cycat.server.cli.Console;
import org.jspecify.annotations.Nullable;

/** Shows a verification on standard error, with a bar for each check that takes a while. */
final class VerifyProgress implements Check.Listener, AutoCloseable {
    private final Console console;
    private @Nullable Check current;
    private @Nullable Bar bar;

    VerifyProgress(Console console) {
        this.console = console;
    }

    /** A verifier that shows its checks here. */
    Verifier verifier(Registry registry) {
        return new Verifier(registry, this);
    }

    @Override
    public void progress(Check check, long done, long total) {
        if (bar == null || !check.equals(current)) {
            close();
            current = check;
            bar = Bar.uneven(console, check.title());
        }
        bar.update(done, total, "");
        if (done == total) {
            bar.close();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
