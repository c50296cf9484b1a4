package org.cycat.catalog.export;

import java.util.List;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Entry;

/** The values of an entry as a JSON object, whose keys are the names of the columns. */
public record EntryValues(List<Column> columns, Entry entry) {}
