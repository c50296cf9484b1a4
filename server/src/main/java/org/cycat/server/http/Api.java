package org.cycat.server.http;

import static io.javalin.http.HandlerType.GET;
import static org.cycat.server.http.Endpoint.Access.CATALOG;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.List;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.store.Provenance;
import org.cycat.fill.parameter.Parameter;
import org.cycat.server.http.Endpoint.Body;
import org.cycat.server.page.Url;

/** Serves endpoints, each behind its guard, and the description of them all. */
record Api(Services site) {
    void register(RoutesConfig routes, List<Endpoint> ofFeatures) {
        List<Endpoint> endpoints = new ArrayList<>(ofFeatures);
        endpoints.add(Endpoint.json(
                GET,
                "/openapi.json",
                "This description.",
                List.of(),
                Body.of("OpenApi", OpenApi.Document.class),
                CATALOG,
                (context, parameters) -> OpenApi.describe(endpoints)));
        for (Endpoint endpoint : endpoints) {
            register(routes, endpoint);
        }
    }

    private void register(RoutesConfig routes, Endpoint endpoint) {
        List<String> names = endpoint.parameters().stream()
                .filter(parameter -> !endpoint.isInPath(parameter))
                .map(Parameter::name)
                .toList();
        String path = Url.API + endpoint.path();
        routes.addHttpHandler(endpoint.method(), path, context -> {
            if (endpoint.isOpenToOtherSites()) {
                allowOtherSites(context);
            } else {
                site.gate().requireOwnSite(context);
            }
            if (endpoint.access() == Endpoint.Access.KEEPERS) {
                site.gate().requireKeeper(context);
            }
            if (endpoint.access() != CATALOG || isChanged(context)) {
                endpoint.action().answer(context, new Fields(context).allowingOnly(names));
            }
        });
        if (endpoint.isOpenToOtherSites()) {
            routes.addHttpHandler(
                    HandlerType.OPTIONS,
                    path,
                    context -> allowOtherSites(context)
                            .header(Header.ACCESS_CONTROL_ALLOW_HEADERS, Header.IF_NONE_MATCH)
                            .status(HttpStatus.NO_CONTENT));
        }
    }

    private static Context allowOtherSites(Context context) {
        return context.header(Header.ACCESS_CONTROL_ALLOW_ORIGIN, "*")
                .header(
                        Header.ACCESS_CONTROL_EXPOSE_HEADERS,
                        "ETag, Content-Disposition, X-Total-Count, X-Undecided-Count, X-Family-Complete, X-Notes, X-Basis-Status");
    }

    /** Tags the response with the revision, and answers 304 without any work if the client has that one. */
    private boolean isChanged(Context context) {
        // Each family's index catches up with the database in its own time.
        StringBuilder tag = new StringBuilder(
                "\"" + Provenance.VERSION + "-" + site.snapshot().state().id());
        for (Family family : site.schema().families()) {
            tag.append('-')
                    .append(site.catalog()
                            .index(family)
                            .loaded()
                            .map(snapshot -> snapshot.state().revision())
                            .orElse(0L));
        }
        tag.append('"');
        context.header(Header.ETAG, "W/" + tag).header(Header.CACHE_CONTROL, "no-cache");
        String known = context.header(Header.IF_NONE_MATCH);
        if (known != null && known.contains(tag)) {
            context.status(HttpStatus.NOT_MODIFIED);
            return false;
        }
        return true;
    }
}
