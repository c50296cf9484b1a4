package org.cycat.server.http;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.family.Family;
import org.cycat.fill.parameter.Parameter;

/**
 * One address of the API. The router and the OpenAPI description both read it, so they cannot disagree.
 *
 * @param parameters those in the path too
 * @param bodies the JSON that it may answer with
 * @param file whether it may answer with a file
 */
public record Endpoint(
        HandlerType method,
        String path,
        String summary,
        List<Parameter<?>> parameters,
        List<Body<?>> bodies,
        boolean file,
        Access access,
        Action action) {

    /** Answers with a record. */
    public static <R extends Record> Endpoint json(
            HandlerType method,
            String path,
            String summary,
            List<Parameter<?>> parameters,
            Body<R> body,
            Access access,
            Answer<R> answer) {
        return json(
                method,
                path,
                summary,
                parameters,
                body,
                access,
                (context, given, reply) -> reply.accept(answer.to(context, given)));
    }

    /** The same for a handler that holds a resource while its record is written, or may send a file instead. */
    public static <R extends Record> Endpoint json(
            HandlerType method,
            String path,
            String summary,
            List<Parameter<?>> parameters,
            Body<R> body,
            Access access,
            Sender<R> sender) {
        return new Endpoint(
                method,
                path,
                summary,
                parameters,
                List.of(body),
                false,
                access,
                (context, given) -> sender.send(
                        context,
                        given,
                        reply -> context.contentType("application/json").result(Json.bytes(reply))));
    }

    public static Endpoint file(
            String path, String summary, List<Parameter<?>> parameters, Access access, Action action) {
        return new Endpoint(HandlerType.GET, path, summary, parameters, List.of(), true, access, action);
    }

    /** The part of an address that names an entry. */
    public static Parameter<String> label(Family family) {
        return Parameter.text("label", "label", "The label of an entry.")
                .like(family.presentation().label());
    }

    /** It may send a file, which in the format json is one of these. */
    public Endpoint withFile(Body<?>... asJson) {
        return new Endpoint(
                method,
                path,
                summary,
                parameters,
                Stream.concat(bodies.stream(), Stream.of(asJson)).toList(),
                true,
                access,
                action);
    }

    /**
     * A type of reply.
     *
     * @param name of its schema
     * @param columns the keys of the tables and entries in it
     * @param stored the records that its {@link Json.Stored} may hold
     */
    public record Body<R extends Record>(String name, Class<R> type, List<Column> columns, List<Class<?>> stored) {
        public Body(String name, Class<R> type, List<Column> columns) {
            this(name, type, columns, List.of());
        }

        public static <R extends Record> Body<R> of(String name, Class<R> type) {
            return new Body<>(name, type, List.of());
        }
    }

    public enum Access {
        /** Reads the catalog: open to other sites, and tagged with the catalog's revision. */
        CATALOG,
        /** Open to other sites, but never the same for long. */
        LIVE,
        /** Computes, or shows what users saved. */
        OWN_SITE,
        /** Writes, or shows what is being written: it needs the token. */
        KEEPERS
    }

    public boolean isOpenToOtherSites() {
        return access == Access.CATALOG || access == Access.LIVE;
    }

    @FunctionalInterface
    public interface Action {
        void answer(Context context, Fields parameters) throws InterruptedException;
    }

    @FunctionalInterface
    public interface Answer<R> {
        R to(Context context, Fields parameters) throws InterruptedException;
    }

    @FunctionalInterface
    public interface Sender<R> {
        void send(Context context, Fields parameters, Consumer<R> reply) throws InterruptedException;
    }

    boolean isInPath(Parameter<?> parameter) {
        return path.contains("{" + parameter.name() + "}");
    }
}
