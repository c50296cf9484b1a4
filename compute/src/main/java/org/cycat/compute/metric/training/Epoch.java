package org.cycat.compute.metric.training;

/**
 * The state of a run on its validation points, as Figures 3 to 6 of arXiv:2407.06914 show it.
 *
 * @param number of epochs done; 0 before training
 * @param mongeAmpere the unweighted mean of |1 − det g/κ|Ω|²|
 * @param ricci the mean of |R| at a few dozen points
 */
public record Epoch(
        int number, double seconds, double sigma, double mongeAmpere, double ricci, double transition, double volume) {}
