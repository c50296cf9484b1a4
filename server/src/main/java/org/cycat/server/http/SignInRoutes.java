package org.cycat.server.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.util.regex.Pattern;
import org.cycat.server.page.Url;
import org.cycat.web.SignInView;
import org.jspecify.annotations.Nullable;

/** Where a browser signs in, by the link that the server prints or with a pasted token, and out again. */
public record SignInRoutes(Services site) implements Routes {
    private static final String PATH = "/sign-in";
    private static final String IN_LINK = "#token=";

    /** What proxies allow in a line of a request, with room for its encoding. */
    private static final int MAX_NEXT = 2000;

    /** A browser takes {@code //host} and {@code /\host} for other sites, and drops tabs. */
    private static final Pattern ON_THIS_SITE = Pattern.compile("/(?![/\\\\]|sign-in)[!-~]{0," + MAX_NEXT + "}");

    /** A browser sends a fragment to no server, so no log and no Referer has the token. A script of the page posts it. */
    static String link(String origin, String token) {
        return origin + PATH + IN_LINK + token;
    }

    /** The page that signs in and then leads to this one. */
    public static String leadingTo(Url next) {
        return Url.of(PATH)
                .with("next", onThisSite(next.toString(), next.path()))
                .toString();
    }

    /** The page that was refused, or whose form was. */
    static String refused(Context context) {
        return context.method().equals(HandlerType.POST) ? referrer(context) : onThisSite(context.path(), "/");
    }

    private static String referrer(Context context) {
        return onThisSite(String.valueOf(context.header(Header.REFERER)).replaceFirst("^https?://[^/]+", ""), "/");
    }

    private static String onThisSite(@Nullable String address, String otherwise) {
        return address != null && ON_THIS_SITE.matcher(address).matches() ? address : otherwise;
    }

    @Override
    public void addPages(RoutesConfig routes) {
        routes.get(PATH, context -> show(context, null));
        routes.post(PATH, this::signIn);
        routes.post("/sign-out", context -> {
            site.gate().requireOwnSite(context);
            site.gate().signOut(context);
            context.redirect("/", HttpStatus.SEE_OTHER);
        });
    }

    private void signIn(Context context) {
        site.gate().requireOwnSite(context);
        String pasted = new Fields(context).text("token", "");
        int inLink = pasted.indexOf(IN_LINK);
        if (site.gate().signIn(context, inLink < 0 ? pasted : pasted.substring(inLink + IN_LINK.length()))) {
            context.redirect(next(context), HttpStatus.SEE_OTHER);
        } else {
            show(context.status(HttpStatus.FORBIDDEN), Gate.WRONG_TOKEN);
        }
    }

    private static String next(Context context) {
        return onThisSite(new Fields(context).text("next"), referrer(context));
    }

    private void show(Context context, @Nullable String mistake) {
        Replies.page(context, new SignInView(site.frame("Sign in"), mistake, next(context)));
    }
}
