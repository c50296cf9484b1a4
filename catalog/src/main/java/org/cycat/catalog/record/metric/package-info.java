/** The checkpoints of metrics. {@link MetricKind} describes them, and {@link MetricStore} keeps them. */
@NullMarked
package org.cycat.catalog.record.metric;

import org.jspecify.annotations.NullMarked;
