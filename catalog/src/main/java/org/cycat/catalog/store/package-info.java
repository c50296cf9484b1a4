/**
 * The H2 database, which is the truth. It knows no family and no kind of record. {@link Database} is the way in. Under
 * it, {@link Access} decides which process owns the file, and {@link Inspection} whether it is whole and safe to open.
 * What is written is entered in a {@link Ledger}.
 */
@NullMarked
package org.cycat.catalog.store;

import org.jspecify.annotations.NullMarked;
