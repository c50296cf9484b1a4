/** Families that are described in Java alone: {@link ShelvedFamily}. */
@NullMarked
package org.cycat.catalog.family.shelved;

import org.jspecify.annotations.NullMarked;
