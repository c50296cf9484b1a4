/**
 * Training, finding and evaluating metrics. {@link MetricCommands} lists the commands, and {@link MetricRoutes} the
 * addresses.
 */
@NullMarked
package org.cycat.server.metric;

import org.jspecify.annotations.NullMarked;
