package org.cycat.catalog.family.weighted;

import org.cycat.catalog.column.Entry;
import org.cycat.compute.link.Link;

/** A weight system with all that it determines. */
public record LinkEntry(Link link) implements Entry {
    @Override
    public String label() {
        return link.weights().label();
    }
}
