/**
 * Ricci-flat metrics on Calabi–Yau manifolds. Begin with {@code training.Training} to make one, {@code
 * archive.CheckpointFile} to read one, and {@code network.PhiModel} to evaluate it. The packages build on each other
 * in the order calculus, geometry, sampling, symmetry, network, measure, dl4j, training, archive.
 */
@NullMarked
package org.cycat.compute.metric;

import org.jspecify.annotations.NullMarked;
