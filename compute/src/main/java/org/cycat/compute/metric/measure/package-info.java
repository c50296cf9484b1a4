/**
 * What is computed from a metric: its {@link org.cycat.compute.metric.measure.Measures} and curvature, its quotient by
 * Z₅², and the structure of the link.
 */
@NullMarked
package org.cycat.compute.metric.measure;

import org.jspecify.annotations.NullMarked;
