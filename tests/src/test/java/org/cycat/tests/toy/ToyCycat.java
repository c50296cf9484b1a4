package org.cycat.tests.toy;

import org.cycat.fill.Registry;
import org.cycat.fill.computation.shelved.Enumeration;
import org.cycat.server.Cycat;

/** A cycat that knows a family and two computations more. docs/architecture.md walks through it. */
public final class ToyCycat {
    public static final Registry REGISTRY = Registry.standard()
            .with(new Enumeration<>(Curve.FAMILY, Curve::all), Curve.FAMILY)
            .with(new PointCounts())
            .with(new Spellings());

    private ToyCycat() {}

    public static void main(String[] arguments) {
        Cycat.start(REGISTRY, ToyCycat.class, arguments);
    }
}
