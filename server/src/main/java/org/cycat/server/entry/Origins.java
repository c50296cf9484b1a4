package org.cycat.server.entry;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.record.shelf.Shelf;
import org.cycat.catalog.store.Provenance;

/** Where the values of an entry came from, and how to cite it. */
final class Origins {
    private static final int SHOWN_DISAGREEMENTS = 5;

    private Origins() {}

    /** Of its records on shelves, by their kind. */
    static Map<String, Provenance> ofShelved(Catalog catalog, Family family, String label) {
        Map<String, Provenance> origins = new LinkedHashMap<>();
        for (RecordKind kind : catalog.schema().kinds()) {
            if (kind instanceof Shelf<?> shelf && !shelf.columns(family).isEmpty()) {
                shelf.find(catalog.database(), family, List.of(label))
                        .forEach(found -> origins.put(kind.toString(), found.provenance()));
            }
        }
        return origins;
    }

    /** Sentences on those, and on what imported files claim of it. */
    static List<String> further(Catalog catalog, Family family, String label) {
        return Stream.concat(
                        ofShelved(catalog, family, label).entrySet().stream()
                                .map(origin -> "Its %s were computed by %s."
                                        .formatted(origin.getKey().replace('_', ' '), byWhom(origin.getValue()))),
                        catalog.imports().disagreements(family, label, SHOWN_DISAGREEMENTS).stream()
                                .map("An imported file disagrees, and changed nothing: "::concat))
                .toList();
    }

    static String byWhom(Provenance provenance) {
        return "cycat " + provenance.version() + " on " + LocalDate.ofInstant(provenance.computed(), ZoneOffset.UTC)
                + (provenance.mergedFrom() == null ? "" : ", and merged from " + provenance.mergedFrom());
    }

    static String citation(String key, String title, String address) {
        return """
                @misc{cycat:%s,
                  author = {{The cycat developers}},
                  title  = {%s},
                  howpublished = {cycat, a catalog of {C}alabi--{Y}au manifolds and their links, version %s},
                  url    = {%s},
                  note   = {Accessed %s}
                }""".formatted(key, title, Provenance.VERSION, address, LocalDate.now(ZoneOffset.UTC));
    }
}
