package org.cycat.server.cli;

import picocli.CommandLine;

/** What may follow {@code cycat} on a command line: a command, or a group of them. */
public interface Word {
    CommandLine in(Session session);
}
