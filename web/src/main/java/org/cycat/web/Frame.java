package org.cycat.web;

/**
 * What surrounds every page.
 *
 * @param bases how many of the entries have their basis; while it is not all, the page says so
 */
public record Frame(String title, String version, int entries, int bases) {}
