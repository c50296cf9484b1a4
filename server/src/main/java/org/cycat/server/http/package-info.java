/**
 * What all routes share. {@link Site} is the server, {@link Gate} says who may do what, and {@link Admission} how
 * much. An {@link Endpoint} is one address of the API.
 */
@NullMarked
package org.cycat.server.http;

import org.jspecify.annotations.NullMarked;
