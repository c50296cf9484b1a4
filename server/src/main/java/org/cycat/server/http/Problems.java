package org.cycat.server.http;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.router.EndpointNotFound;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.query.QueryException;
import org.cycat.compute.BadInputException;
import org.cycat.compute.LimitExceededException;
import org.cycat.fill.run.job.Failure;
import org.cycat.server.page.Url;
import org.cycat.server.page.Values;
import org.cycat.web.ErrorView;
import org.cycat.web.SignInView;
import org.slf4j.LoggerFactory;

/** Turns a failure into an RFC 9457 problem document under the API, and into a page elsewhere. */
public record Problems(Supplier<Snapshot> snapshot) {
    record Problem(
            @JsonPropertyDescription("Always about:blank.") String type,

            @JsonPropertyDescription("The name of the status.")
            String title,

            @JsonPropertyDescription("The HTTP status.") int status,
            @JsonPropertyDescription("The cause.") String detail,

            @JsonPropertyDescription("Of the mistake in a query, from 0.")
            Optional<Integer> position,

            @JsonPropertyDescription("A query that works.") Optional<String> example) {}

    void register(JavalinConfig config) {
        config.routes.exception(Exception.class, this::reply);
        config.routes.exception(HttpResponseException.class, this::reply);
        // Javalin passes no Error to those, and would answer with an empty page.
        config.router.handlerWrapper(endpoint -> context -> {
            try {
                endpoint.handler.handle(context);
            } catch (Error error) {
                throw new ExecutionException(error);
            }
        });
    }

    public static HttpStatus status(Exception failure) {
        if (failure instanceof HttpResponseException http) {
            return HttpStatus.forStatus(http.getStatus());
        }
        if (failure instanceof LimitExceededException) {
            return HttpStatus.UNPROCESSABLE_CONTENT;
        }
        if (failure instanceof CancellationException) {
            return HttpStatus.CLIENT_CLOSED_REQUEST;
        }
        return failure instanceof BadInputException ? HttpStatus.BAD_REQUEST : HttpStatus.INTERNAL_SERVER_ERROR;
    }

    private void reply(Exception failure, Context context) {
        HttpStatus status = status(failure);
        String detail = String.valueOf(failure.getMessage());
        if (status == HttpStatus.INTERNAL_SERVER_ERROR) {
            LoggerFactory.getLogger(Problems.class).error("{} {} failed.", context.method(), context.path(), failure);
            detail = Failure.reason(failure) + " The server’s log has the cause.";
        } else if (status == HttpStatus.CONTENT_TOO_LARGE) {
            detail = "The request is too large. A body may have %d MB, and an upload of files with the token %d MB."
                    .formatted(Site.MAX_BODY_BYTES >> 20, Site.MAX_UPLOAD_BYTES >> 20);
        } else if (failure instanceof EndpointNotFound) {
            // Javalin's message names the method, so HEAD would give another length than GET.
            detail = "The address " + context.path() + " was not found.";
        } else if (status == HttpStatus.CLIENT_CLOSED_REQUEST) {
            detail = "The computation was stopped, because the client closed its side of the connection.";
        }
        context.status(status).removeHeader(Header.ETAG);
        if (context.method().equals(HandlerType.POST)) {
            // Jetty drops a connection whose body was not read to its end, and a client must know not to use it again.
            context.header(Header.CONNECTION, "close");
        }
        if (!context.path().startsWith(Url.API)) {
            String title = status == HttpStatus.BAD_REQUEST ? "That cannot be done" : status.getMessage();
            Replies.page(
                    context,
                    failure instanceof Gate.TokenNeededException
                            ? new SignInView(
                                    Values.frame("Sign in", snapshot.get()),
                                    context.method().equals(HandlerType.POST)
                                            ? "Nothing was stored or started, because this browser is not signed in."
                                            : null,
                                    SignInRoutes.refused(context))
                            : new ErrorView(Values.frame(title, snapshot.get()), detail));
            return;
        }
        Optional<QueryException> query =
                failure instanceof QueryException mistake ? Optional.of(mistake) : Optional.empty();
        Problem problem = new Problem(
                "about:blank",
                status.getMessage(),
                status.getCode(),
                detail,
                query.map(QueryException::position),
                query.map(QueryException::example));
        Replies.text(context, "application/problem+json", Json.text(problem));
    }
}
