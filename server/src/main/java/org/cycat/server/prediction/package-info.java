/** Predictions of what a basis costs, and the scores of their models. Start at {@link Prediction}. */
@NullMarked
package org.cycat.server.prediction;

import org.jspecify.annotations.NullMarked;
