package org.cycat.fill;

import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.fill.audit.Check;
import org.cycat.fill.computation.Progress;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.verify.Verifier;

/** What the tests of this module run with. */
public final class Standard {
    public static final Registry REGISTRY = Registry.standard();
    public static final Verifier VERIFIER = new Verifier(REGISTRY, Check.Listener.NONE);

    private Standard() {}

    public static Workplace at(Catalog catalog) {
        return new Workplace(catalog, ForkJoinPool.commonPool(), Progress.SILENT);
    }

    public static int run(Catalog catalog, Family family, String stage, Map<String, String> arguments) {
        return REGISTRY.stage(stage).run(family, Arguments.of(arguments), at(catalog));
    }
}
