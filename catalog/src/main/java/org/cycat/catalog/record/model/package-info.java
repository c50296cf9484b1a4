/** Trained models. {@link ModelKind} describes them, and {@link ModelStore} keeps them. */
@NullMarked
package org.cycat.catalog.record.model;

import org.jspecify.annotations.NullMarked;
