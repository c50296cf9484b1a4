/**
 * The φ-model. {@link org.cycat.compute.metric.network.PhiModel} evaluates it in double precision, {@link
 * org.cycat.compute.metric.network.JetPass} differentiates it for training, and {@link
 * org.cycat.compute.metric.network.Dl4jModel} is the same network in DL4J.
 */
@NullMarked
package org.cycat.compute.metric.network;

import org.jspecify.annotations.NullMarked;
