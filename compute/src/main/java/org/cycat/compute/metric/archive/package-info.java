/**
 * The files that other programs read: {@link org.cycat.compute.metric.archive.CheckpointFile} and cymetric's {@link
 * org.cycat.compute.metric.archive.DatasetFile}.
 */
@NullMarked
package org.cycat.compute.metric.archive;

import org.jspecify.annotations.NullMarked;
