/** Ricci-flat metrics. Start at {@link MetricTraining}. */
@NullMarked
package org.cycat.fill.computation.metric;

import org.jspecify.annotations.NullMarked;
