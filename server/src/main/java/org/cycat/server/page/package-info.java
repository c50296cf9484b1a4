/** Turns results into the view records that the templates of the web module show. */
@NullMarked
package org.cycat.server.page;

import org.jspecify.annotations.NullMarked;
