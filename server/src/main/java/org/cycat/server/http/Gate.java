package org.cycat.server.http;

import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.UnauthorizedResponse;
import io.javalin.http.util.MultipartUtil;
import jakarta.servlet.MultipartConfigElement;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Who may do what. The catalog is for anyone who can reach the server. Writing, and computing at length, are for its
 * keepers: those who show the token. Where a request comes from grants nothing, since a proxy makes every request come
 * from this machine. Another site must not be able to use a visitor's browser to start work here, or to read what was
 * saved.
 */
public final class Gate {
    static final String WRONG_TOKEN = "That is not this catalog’s token.";
    private static final String BEARER = "Bearer ";
    private static final Pattern LOCAL = Pattern.compile("(?i)(?:localhost|127(?:\\.\\d+){3}|\\[::1])(?::\\d+)?");

    private final Address address;
    private final String token;
    private final Sessions sessions;

    /** A page answers this with the form to sign in. */
    static final class TokenNeededException extends ForbiddenResponse {
        private static final long serialVersionUID = 1L;

        TokenNeededException() {
            super("This needs the catalog’s token, which is in the file named token in its data folder."
                    + " Send the header Authorization: Bearer TOKEN, or sign a browser in at /sign-in.");
        }
    }

    Gate(Address address, String token) {
        this.address = address;
        this.token = token;
        sessions = new Sessions(token);
    }

    /** Runs before every request. */
    void admit(Context context) {
        context.header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header(
                        "Content-Security-Policy",
                        "default-src 'self'; img-src 'self' data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'");
        String host = context.host();
        // A foreign name that resolves to this machine would make a foreign page count as our own.
        if (address.isLoopback()
                && host != null
                && !LOCAL.matcher(host).matches()
                && !address.hasName(host.replaceFirst(":\\d+$", ""))) {
            throw new ForbiddenResponse("This server listens on this machine only, so it answers only to localhost and"
                    + " 127.0.0.1. Start it with --host or --public-url to serve other names.");
        }
        if (context.isMultipart()) {
            limitParts(context);
        }
    }

    /** The parts of a body are written to the disk, so only a keeper's may reach the far higher limit of uploads. */
    private void limitParts(Context context) {
        long length = context.req().getContentLengthLong();
        int limit = isKeeper(context) ? Site.MAX_UPLOAD_BYTES : Site.MAX_BODY_BYTES;
        if (length > limit) {
            throw length <= Site.MAX_UPLOAD_BYTES && context.path().endsWith("/import")
                    ? new TokenNeededException()
                    : new ContentTooLargeResponse();
        }
        context.attribute(
                MultipartUtil.MULTIPART_CONFIG_ATTRIBUTE,
                new MultipartConfigElement(System.getProperty("java.io.tmpdir"), -1, limit, 1));
    }

    public void requireOwnSite(Context context) {
        if (isFromAnotherSite(context)) {
            throw new ForbiddenResponse("Another site cannot start work here. Use this site’s own form, or a script."
                    + " If this was its own form, the server is behind a proxy and needs --public-url.");
        }
    }

    private boolean isFromAnotherSite(Context context) {
        String site = context.header("Sec-Fetch-Site");
        String origin = context.header(Header.ORIGIN);
        return site != null
                ? !site.equals("same-origin") && !site.equals("none")
                : origin != null && !origin.endsWith("://" + context.host()) && !origin.equals(origin(context));
    }

    private static @Nullable String bearer(Context context) {
        String authorization = context.header(Header.AUTHORIZATION);
        return authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? authorization.substring(BEARER.length())
                : null;
    }

    public boolean isKeeper(Context context) {
        String bearer = bearer(context);
        if (bearer != null && !Token.matches(token, bearer)) {
            context.header(Header.WWW_AUTHENTICATE, BEARER.strip());
            throw new UnauthorizedResponse(WRONG_TOKEN);
        }
        return bearer != null || isSignedIn(context);
    }

    public boolean isSignedIn(Context context) {
        return sessions.isOpen(context) && !isFromAnotherSite(context);
    }

    /** All that writes is a POST, and calls this. */
    public void requireKeeper(Context context) {
        boolean browserWrites = context.method().equals(HandlerType.POST) && bearer(context) == null;
        if (!isKeeper(context) || (browserWrites && !sessions.mayWrite(context))) {
            throw new TokenNeededException();
        }
    }

    /** False if that is not the token. */
    boolean signIn(Context context, String given) {
        boolean right = Token.matches(token, given);
        if (right) {
            String page = Objects.requireNonNullElse(context.header(Header.ORIGIN), origin(context));
            sessions.open(context, page.startsWith("https:"));
        }
        return right;
    }

    void signOut(Context context) {
        sessions.close(context);
    }

    /** The address by which visitors are counted. A header is believed only if the server was told that a proxy sets it. */
    String visitor(Context context) {
        List<String> forwarded = Collections.list(context.req().getHeaders(Header.X_FORWARDED_FOR));
        String chain = address.trustsForwardedFor() && !forwarded.isEmpty()
                ? forwarded.get(forwarded.size() - 1)
                : context.ip();
        return chain.substring(chain.lastIndexOf(',') + 1).strip();
    }

    /** The scheme and host by which visitors reach this server. */
    public String origin(Context context) {
        return address.publicUrl() != null ? address.publicUrl().toString() : context.scheme() + "://" + context.host();
    }
}
