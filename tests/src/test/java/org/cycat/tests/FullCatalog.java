package org.cycat.tests;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The whole catalog, built once for all tests, and the hard way: a server starts on an empty folder, is killed partway,
 * and a second one finishes.
 *
 * @param partway what the first server said just before it was killed
 * @param partialSearch its answer, then, to a query that needs bases
 * @param partialCommand the command line's answer to the same
 * @param resumed what the second server said once it had begun
 */
record FullCatalog(Server server, JsonNode partway, JsonNode partialSearch, Run partialCommand, JsonNode resumed) {
    private static FullCatalog built;

    static synchronized FullCatalog get() {
        if (built == null) {
            built = build(Outside.ROOT.resolve("tests/target/catalog"));
        }
        return built;
    }

    static Server site() {
        return get().server();
    }

    private static FullCatalog build(Path folder) {
        if (Files.exists(folder)) {
            Run.delete(folder);
        }
        JsonNode partway;
        JsonNode search;
        Run command;
        try (Server first = new Server(folder)) {
            search = first.json("/api/v1/cy3?q=groebner_length:1..");
            command = Run.cycat("search", "groebner_length:1..", "--data", folder.toString());
            partway =
                    first.awaitStatus(status -> status.at("/families/cy3/bases").asInt() > 0);
        }
        Server second = new Server(folder);
        JsonNode resumed = second.awaitStatus(status ->
                status.at("/running/total").isInt() || status.get("complete").asBoolean());
        second.awaitStatus(status -> status.get("complete").asBoolean());
        return new FullCatalog(second, partway, search, command, resumed);
    }
}
