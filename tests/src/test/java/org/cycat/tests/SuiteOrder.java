package org.cycat.tests;

import java.util.Comparator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.ClassDescriptor;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.ClassOrdererContext;

/** The tests that need the {@link FullCatalog} run last, and it is built on the idle core while the others run. */
public final class SuiteOrder implements ClassOrderer {
    @Override
    public void orderClasses(ClassOrdererContext context) {
        Predicate<ClassDescriptor> waits = test -> test.isAnnotated(FullCatalog.Needed.class)
                || Stream.of(test.getTestClass().getDeclaredMethods())
                        .anyMatch(method -> method.isAnnotationPresent(FullCatalog.Needed.class));
        context.getClassDescriptors().sort(Comparator.comparing(waits::test));
        // Classes are ordered before they are filtered by tag, so the inner loop sees the slow ones too.
        if (!Run.INNER_LOOP && context.getClassDescriptors().stream().anyMatch(waits)) {
            Thread builder = new Thread(FullCatalog::get);
            builder.setDaemon(true);
            builder.start();
        }
    }
}
