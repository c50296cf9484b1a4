package org.cycat.catalog.column;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One member of a family. Records about it, such as its basis, may be attached as further parts. */
public interface Entry {
    /** Its name within the family. */
    String label();

    /** The entry itself or an attached record, whichever is of this type. */
    default <T> @Nullable T part(Class<T> type) {
        return type.isInstance(this) ? type.cast(this) : null;
    }

    /** A part that it must have. */
    default <T> T as(Class<T> type) {
        return Objects.requireNonNull(part(type), type.getName());
    }

    /** The same entry with a record attached, if there is one. */
    default Entry with(@Nullable Object attached) {
        record Joined(Entry entry, Object attached) implements Entry {
            @Override
            public String label() {
                return entry.label();
            }

            @Override
            public <T> @Nullable T part(Class<T> type) {
                return type.isInstance(attached) ? type.cast(attached) : entry.part(type);
            }
        }
        return attached == null ? this : new Joined(this, attached);
    }
}
