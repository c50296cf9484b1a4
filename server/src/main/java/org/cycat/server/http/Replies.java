package org.cycat.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.Key;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.cycat.catalog.export.Content;
import org.cycat.web.Pages;
import org.cycat.web.View;
import org.cycat.web.Visit;
import org.cycat.web.plot.Plot;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.slf4j.LoggerFactory;

/** The kinds of response. */
public final class Replies {
    /** Where the server keeps what makes the header of its pages. */
    static final Key<Function<Context, Visit>> VISIT = new Key<>("visit");

    private Replies() {}

    public static void page(Context context, View view) {
        text(
                context,
                "text/html; charset=utf-8",
                Pages.html(view, context.appData(VISIT).apply(context)));
    }

    public static void svg(Context context, String name, Plot plot) {
        context.header(Header.CONTENT_DISPOSITION, "inline; filename=\"" + name + ".svg\"");
        text(context, "image/svg+xml", Pages.svg(plot));
    }

    static void text(Context context, String mediaType, String text) {
        context.contentType(mediaType).result(text.getBytes(UTF_8));
    }

    /** Streams a file. If that fails, the connection is cut without its last chunk, which every client reports. */
    public static void file(Context context, String name, String mediaType, Content<OutputStream> body) {
        context.contentType(mediaType.startsWith("text/") ? mediaType + "; charset=utf-8" : mediaType)
                .header(Header.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
        try {
            if (context.method().equals(HandlerType.HEAD)) {
                // Sent now, the headers claim no length.
                context.res().flushBuffer();
                return;
            }
            stream(context, body);
        } catch (IOException | RuntimeException | Error failure) {
            ServletContextRequest.getServletContextRequest(context.req())
                    .getServletChannel()
                    .abort(failure);
            if (!(failure instanceof IOException || failure instanceof CancellationException)) {
                LoggerFactory.getLogger(Replies.class).error("The download of {} failed.", name, failure);
            }
        }
    }

    private static void stream(Context context, Content<OutputStream> body) throws IOException {
        try {
            OutputStream out = new BufferedOutputStream(context.outputStream(), Content.BUFFER);
            body.writeTo(out);
            out.flush();
        } catch (CancellationException left) {
            // If nothing has been sent yet, Jetty would log a fault of the server.
            context.status(HttpStatus.CLIENT_CLOSED_REQUEST).res().flushBuffer();
            throw left;
        }
    }
}
