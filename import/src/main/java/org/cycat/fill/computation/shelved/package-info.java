/**
 * What a simple family and a simple result are made from: an {@link Enumeration} and an {@link EntryComputation}.
 * docs/architecture.md walks through both.
 */
@NullMarked
package org.cycat.fill.computation.shelved;

import org.jspecify.annotations.NullMarked;
