package org.cycat.fill.run.slurm;

/** A command of Slurm is missing or has failed. The message says which and why, and is fit to show. */
public final class SlurmException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SlurmException(String message) {
        super(message);
    }
}
