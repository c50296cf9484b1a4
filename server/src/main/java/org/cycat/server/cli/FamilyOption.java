package org.cycat.server.cli;

import org.cycat.catalog.entry.Family;
import org.cycat.compute.Choices;
import picocli.CommandLine.Option;

/** The option of the commands that work on one family. */
final class FamilyOption {
    @Option(names = "--family", paramLabel = "F", description = "The family. Default: ${DEFAULT-VALUE}.")
    private String name = Family.CY3.toString();

    Family family() {
        return Choices.parse("family", name, Family.values());
    }
}
