/** What all pages share: addresses, the look of values, and forms. */
@NullMarked
package org.cycat.server.page;

import org.jspecify.annotations.NullMarked;
