package org.cycat.server.http;

import io.javalin.config.RoutesConfig;
import java.util.List;

/** What one feature adds to the site. Of two addresses that match a request, the one that was added first answers. */
public interface Routes {
    /** Those of the API. */
    default List<Endpoint> endpoints() {
        return List.of();
    }

    default void addPages(RoutesConfig routes) {}
}
