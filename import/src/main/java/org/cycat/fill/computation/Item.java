package org.cycat.fill.computation;

/**
 * One entry's share of a run, with its predicted cost.
 *
 * @param input all that a task needs to compute it, such as a label or the text of a geometry file
 * @param seconds expected; tasks are balanced by it
 * @param upperSeconds the upper end of the interval; time is requested by it
 * @param upperBytes the same for the memory that the computation holds
 */
public record Item(String label, String input, double seconds, double upperSeconds, long upperBytes) {}
