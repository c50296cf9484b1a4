/** Random points with weights for integration. Begin with {@link org.cycat.compute.metric.sampling.Sampler}. */
@NullMarked
package org.cycat.compute.metric.sampling;

import org.jspecify.annotations.NullMarked;
