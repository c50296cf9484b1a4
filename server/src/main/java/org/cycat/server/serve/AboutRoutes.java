package org.cycat.server.serve;

import io.javalin.config.RoutesConfig;
import org.cycat.server.http.Replies;
import org.cycat.server.http.Routes;
import org.cycat.server.http.Services;
import org.cycat.web.TextView;

/** The pages that are only text. */
record AboutRoutes(Services site) implements Routes {
    @Override
    public void addPages(RoutesConfig routes) {
        routes.get("/about", context -> Replies.page(context, new TextView(site.frame("About"), "about")));
        routes.get("/api", context -> Replies.page(context, new TextView(site.frame("API"), "api")));
        routes.get("/favicon.ico", context -> context.redirect("/static/icon.svg"));
    }
}
