/**
 * The φ-model. {@link org.cycat.compute.metric.network.PhiModel} evaluates it in double precision, and {@link
 * org.cycat.compute.metric.network.JetPass} differentiates it for training.
 */
@NullMarked
package org.cycat.compute.metric.network;

import org.jspecify.annotations.NullMarked;
