package org.cycat.fill.run.slurm;

import java.util.List;

/**
 * What a run was made to do. It never changes.
 *
 * @param format of the run's folder
 * @param id tells this run's jobs from all others in the queue
 * @param version of the cycat that made it, and that its tasks run
 */
public record RunPlan(int format, String id, String version, Work work, List<Task> tasks) {
    static final int FORMAT = 2;

    /** How many entries a task has, and the sum of their expected seconds. */
    public record Task(int entries, double seconds) {}

    /** The name is known before sbatch answers, so an array is found again even if that answer was lost. */
    String jobName(JobArray array) {
        return "cycat-" + id + "-" + array.number();
    }
}
