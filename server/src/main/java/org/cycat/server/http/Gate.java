package org.cycat.server.http;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Header;
import java.util.regex.Pattern;

/**
 * Who may do what. The catalog is for anyone who can reach the server; but another site must not be able to use a
 * visitor's browser to start work here, or to read what the visitor saved.
 *
 * @param name the host that the server was started with
 * @param loopback whether the server listens on this machine only
 */
record Gate(String name, boolean loopback) {
    private static final Pattern LOCAL =
            Pattern.compile("(?i)(?:https?://)?(?:localhost|127(?:\\.\\d+){3}|\\[::1])(?::\\d+)?");

    /** Runs before every request. */
    void admit(Context context) {
        context.header("X-Content-Type-Options", "nosniff")
                .header(
                        "Content-Security-Policy",
                        "default-src 'self'; img-src 'self' data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'");
        String host = context.host();
        // A foreign name that resolves to this machine would make a foreign page count as our own.
        if (loopback
                && host != null
                && !LOCAL.matcher(host).matches()
                && !host.replaceFirst(":\\d+$", "").equalsIgnoreCase(name)) {
            throw new ForbiddenResponse("This server listens on this machine only, so it answers only to localhost and"
                    + " 127.0.0.1. Start it with --host to serve other names.");
        }
    }

    void requireOwnSite(Context context) {
        String site = context.header("Sec-Fetch-Site");
        String origin = context.header(Header.ORIGIN);
        boolean foreign = site != null
                ? !site.equals("same-origin") && !site.equals("none")
                : origin != null && !origin.endsWith("://" + context.host());
        if (foreign) {
            throw new ForbiddenResponse(
                    "Another site cannot start a computation here. Use this site’s own form, or a script.");
        }
    }

    /** Only someone at this machine, not through a proxy, writes to the catalog. */
    boolean maySave(Context context) {
        String origin = context.header(Header.ORIGIN);
        return loopback
                && (origin == null || LOCAL.matcher(origin).matches())
                && context.header("Forwarded") == null
                && context.header(Header.X_FORWARDED_FOR) == null;
    }

    /** The refusal names the command that does the same. */
    void requireMaySave(Context context, String command) {
        if (!maySave(context)) {
            throw new ForbiddenResponse("Saving works only from the machine of a server that listens on it alone."
                    + " Use " + command + " there.");
        }
    }
}
