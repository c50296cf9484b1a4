package org.cycat.server.cli;

import org.cycat.fill.Registry;

/**
 * What one call of cycat runs with.
 *
 * @param main the class that starts this same program, as jobs need
 */
public record Session(Registry registry, Class<?> main, Console console) {}
