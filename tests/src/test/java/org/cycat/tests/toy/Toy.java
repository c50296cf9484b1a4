package org.cycat.tests.toy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.tests.Run;
import org.cycat.tests.Server;

/** Runs the toy cycat for tests. */
public final class Toy {
    private Toy() {}

    public static Run cycat(Path folder, String... words) {
        return Run.in(
                ToyCycat.REGISTRY,
                ToyCycat.class,
                Stream.concat(Stream.of(words), Stream.of("--data", folder.toString()))
                        .toArray(String[]::new));
    }

    /** It fills nothing by itself. */
    public static Server serve(Path folder) {
        return new Server(ToyCycat.REGISTRY, ToyCycat.class, folder, List.of());
    }

    public static Catalog open(Path folder) {
        return Catalog.open(folder, ToyCycat.REGISTRY.schema());
    }
}
