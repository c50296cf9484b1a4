/**
 * The view records, one for each page, and {@link Pages}, which renders them with the templates in {@code
 * src/main/jte}. Nothing here knows of the catalog.
 */
@NullMarked
package org.cycat.web;

import org.jspecify.annotations.NullMarked;
