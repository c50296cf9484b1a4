package org.cycat.server.serve;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.cycat.server.cli.Subcommand;
import org.slf4j.LoggerFactory;

/**
 * Lets a server stop in good order. A shutdown hook cannot, since it would run beside H2's own, which closes the
 * database at once. The JDK keeps {@code sun.misc.Signal} for this (JEP 260); it is called by reflection because
 * javac's warning about it cannot be suppressed.
 */
final class Signals {
    private Signals() {}

    /** Opens at the first SIGINT or SIGTERM. A second one ends the process at once. */
    static CountDownLatch stopRequest() {
        CountDownLatch asked = new CountDownLatch(1);
        Consumer<Object> onSignal = signal -> {
            if (asked.getCount() == 0) {
                System.exit(Subcommand.FAILED);
            }
            asked.countDown();
        };
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
            Object handler = MethodHandleProxies.asInterfaceInstance(
                    handlerType,
                    MethodHandles.publicLookup()
                            .findVirtual(Consumer.class, "accept", MethodType.methodType(void.class, Object.class))
                            .bindTo(onSignal));
            for (String name : List.of("INT", "TERM")) {
                signal.getMethod("handle", signal, handlerType)
                        .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
            }
        } catch (ReflectiveOperationException unavailable) {
            LoggerFactory.getLogger(Signals.class)
                    .warn("Signals will end this server at once, which loses nothing that is stored.");
        }
        return asked;
    }
}
