/**
 * What a metric lives on. {@link org.cycat.compute.metric.geometry.GeometryFile} reads a {@link
 * org.cycat.compute.metric.geometry.Geometry}, and a {@link org.cycat.compute.metric.geometry.Chart} gives coordinates
 * and Ω near one of its points.
 */
@NullMarked
package org.cycat.compute.metric.geometry;

import org.jspecify.annotations.NullMarked;
