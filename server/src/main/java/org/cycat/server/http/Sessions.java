package org.cycat.server.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import org.cycat.compute.Digests;
import org.jspecify.annotations.Nullable;

/**
 * The browsers that have signed in. A browser sends its cookies to every port of a host, so another server on localhost
 * gets them too. Hence the cookie is not the token but ends with the session, and to write, a browser must also send
 * the key with which it signed in: {@code sign-in.js} keeps one in local storage, which each port has to itself.
 */
final class Sessions {
    private static final String KEY_FIELD = "browser_key";
    private static final String KEY_HEADER = "X-Browser-Key";
    private static final Duration IDLE = Duration.ofDays(30);
    private static final int MAX_SESSIONS = 10_000;

    private final String token;

    /** By the value of the cookie. Without scripts, a browser's key is empty. */
    private final Cache<String, String> keys = Caffeine.newBuilder()
            .expireAfterAccess(IDLE)
            .maximumSize(MAX_SESSIONS)
            .build();

    Sessions(String token) {
        this.token = token;
    }

    /** Two servers on one host must not overwrite each other's cookie, even through tunnels to the same port. */
    private String cookieName(Context context) {
        byte[] server = (context.req().getLocalPort() + " " + token).getBytes(StandardCharsets.UTF_8);
        return "cycat_" + Digests.sha256(server).substring(0, 8);
    }

    void open(Context context, boolean secure) {
        forget(context);
        Cookie cookie = new Cookie(cookieName(context), Token.random());
        cookie.setHttpOnly(true);
        cookie.setSameSite(SameSite.STRICT);
        cookie.setSecure(secure);
        keys.put(cookie.getValue(), sentKey(context));
        context.cookie(cookie);
    }

    void close(Context context) {
        forget(context);
        context.removeCookie(cookieName(context));
    }

    private void forget(Context context) {
        keys.invalidate(id(context));
    }

    boolean isOpen(Context context) {
        return key(context) != null;
    }

    /** This reads the body. */
    boolean mayWrite(Context context) {
        String key = key(context);
        return key != null && Token.matches(key, sentKey(context));
    }

    private String id(Context context) {
        return context.header("Cookie") == null
                ? ""
                : Objects.requireNonNullElse(context.cookie(cookieName(context)), "");
    }

    private @Nullable String key(Context context) {
        return keys.getIfPresent(id(context));
    }

    private static String sentKey(Context context) {
        String header = context.header(KEY_HEADER);
        return header != null ? header : new Fields(context).text(KEY_FIELD, "");
    }
}
