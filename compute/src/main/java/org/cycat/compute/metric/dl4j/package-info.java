/** A φ-model as a DL4J network on homogeneous coordinates. Using this package loads ND4J. */
@NullMarked
package org.cycat.compute.metric.dl4j;

import org.jspecify.annotations.NullMarked;
