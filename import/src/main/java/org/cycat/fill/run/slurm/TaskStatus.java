package org.cycat.fill.run.slurm;

import java.nio.file.Path;

/**
 * One task, as of its latest attempt.
 *
 * @param done how many of its entries have their results in the run's folder
 * @param index in that array
 */
public record TaskStatus(int task, TaskState state, int done, int entries, JobArray array, int index, Path log) {}
