package org.cycat.fill.computation;

import java.util.List;

/**
 * The entries of a query that are still to do, with their costs.
 *
 * @param notes what the user should know about those costs, and about entries that were left out
 */
public record Workload(List<Item> items, List<String> notes) {}
