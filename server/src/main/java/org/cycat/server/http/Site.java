package org.cycat.server.http;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.compression.Gzip;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.staticfiles.Location;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.zip.Deflater;
import org.cycat.catalog.Catalog;
import org.cycat.fill.Registry;
import org.cycat.web.Pages;
import org.cycat.web.Visit;
import org.eclipse.jetty.server.CustomRequestLog;
import org.eclipse.jetty.server.RequestLogWriter;
import org.eclipse.jetty.util.HostPort;
import org.slf4j.LoggerFactory;

/** The running server. */
public final class Site implements AutoCloseable {
    /** Above the longest polynomial, once it is percent-encoded. */
    static final int MAX_BODY_BYTES = 16 << 20;

    /** Above every fourfold with all its columns, as CSV. */
    static final int MAX_UPLOAD_BYTES = 256 << 20;

    private static final int LOG_DAYS = 30;
    private static final int STOP_MILLIS = 5000;

    /** Above the longest query, once it is percent-encoded. */
    private static final int MAX_HEADER_BYTES = 64 << 10;

    private final Javalin javalin;
    private final Admission admission;
    private final Address address;
    private final String token;

    /** The address or the port cannot be had. */
    public static final class CannotListenException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        CannotListenException(String host, int port, Throwable cause) {
            super(
                    String.valueOf(cause.getMessage()).contains("in use")
                            ? "Port %d on %s is already in use. Stop the other server, or choose another with --port."
                                    .formatted(port, host)
                            : "Cannot listen on %s, port %d: %s.".formatted(host, port, cause.getMessage()),
                    cause);
        }
    }

    /** What a site is made of. The function makes the header of its pages. */
    public record Features(List<Routes> routes, Function<Context, Visit> visit) {}

    private Site(
            Registry registry, Catalog catalog, Address address, int threads, Function<Services, Features> assembly) {
        this.address = address;
        token = Token.of(catalog.folder());
        Gate gate = new Gate(address, token);
        admission = new Admission(threads, gate);
        Services services = new Services(registry, catalog, gate, admission);
        Features features = assembly.apply(services);
        javalin = Javalin.create(config -> {
            configure(config, catalog.folder().logs());
            config.appData(Replies.VISIT, features.visit());
            config.routes.before(context -> context.header(Header.VARY, Header.ACCEPT_ENCODING));
            config.routes.before(gate::admit);
            new Problems(services::snapshot).register(config);
            new Api(services)
                    .register(
                            config.routes,
                            features.routes().stream()
                                    .flatMap(routes -> routes.endpoints().stream())
                                    .toList());
            new SignInRoutes(services).addPages(config.routes);
            features.routes().forEach(routes -> routes.addPages(config.routes));
            answerHeadAsGet(config);
        });
    }

    /** Javalin would answer 200 without asking the handler. Jetty leaves the body out. */
    private static void answerHeadAsGet(JavalinConfig config) {
        config.unsafe.internalRouter.allHttpHandlers().stream()
                .map(parsed -> parsed.endpoint)
                .filter(endpoint -> endpoint.method.equals(HandlerType.GET))
                .toList()
                .forEach(endpoint -> config.routes.head(endpoint.path, endpoint.handler));
    }

    /** Fails now if the server could not start later, after seconds of preparation. */
    public static void requireFree(Address address) {
        try (ServerSocket trial = new ServerSocket()) {
            trial.bind(new InetSocketAddress(address.resolved(), address.port()));
        } catch (IOException taken) {
            throw new CannotListenException(address.host(), address.port(), taken);
        }
    }

    /** Starts listening. At most {@code threads} requests compute at once. */
    public static Site start(
            Registry registry, Catalog catalog, Address address, int threads, Function<Services, Features> assembly) {
        Site site = new Site(registry, catalog, address, threads, assembly);
        try {
            site.javalin.start(address.host(), address.port());
        } catch (JavalinException refused) {
            throw new CannotListenException(address.host(), address.port(), refused);
        }
        return site;
    }

    private static void configure(JavalinConfig config, Path logs) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.http.maxRequestSize = MAX_BODY_BYTES;
        config.http.compressionStrategy = new CompressionStrategy(null, new Gzip(Deflater.BEST_SPEED));
        // For the parts of a multipart body that are not files.
        config.jetty.modifyServletContextHandler(handler -> handler.setMaxFormContentSize(MAX_BODY_BYTES));
        config.jetty.modifyServer(server -> {
            RequestLogWriter log =
                    new RequestLogWriter(logs.resolve("requests-yyyy_mm_dd.log").toString());
            log.setAppend(true);
            log.setRetainDays(LOG_DAYS);
            server.setRequestLog(
                    new CustomRequestLog(log, CustomRequestLog.NCSA_FORMAT + " %{ms}T \"%{X-Forwarded-For}i\""));
            // Lets the requests in progress end.
            server.setStopTimeout(STOP_MILLIS);
        });
        config.jetty.modifyHttpConfiguration(http -> {
            http.setRequestHeaderSize(MAX_HEADER_BYTES);
            http.setMaxResponseHeaderSize(MAX_HEADER_BYTES);
        });
        Map.of("/static", Pages.STATIC_FILES, "/static/swagger", Pages.SWAGGER_FILES)
                .forEach((path, directory) -> config.staticFiles.add(files -> {
                    files.hostedPath = path;
                    files.directory = directory;
                    files.location = Location.CLASSPATH;
                }));
    }

    public String url() {
        return origin(address.host()) + "/";
    }

    /** The link that signs a browser in. It holds the token. */
    public String signInUrl() {
        // No browser opens 0.0.0.0.
        String host = address.resolved().isAnyLocalAddress() ? "localhost" : address.host();
        return SignInRoutes.link(Objects.toString(address.publicUrl(), origin(host)), token);
    }

    private String origin(String host) {
        return "http://" + HostPort.normalizeHost(host) + ":" + javalin.port();
    }

    @Override
    public void close() {
        try {
            javalin.stop();
        } catch (JavalinException overdue) {
            LoggerFactory.getLogger(Site.class).warn("Requests that were still in progress have been cut off.");
        }
        admission.close();
    }
}
