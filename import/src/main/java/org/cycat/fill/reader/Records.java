package org.cycat.fill.reader;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The records of one file, read as they are asked for. */
public interface Records {
    /** Null at the end. */
    @Nullable
    Claim next() throws IOException;

    /** Of the record that is being read, for an error. */
    Place place();
}
