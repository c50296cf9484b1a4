package org.cycat.server.link;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import org.cycat.catalog.export.JsonObject;
import org.cycat.compute.Budget;
import org.cycat.compute.weights.HilbertSeries;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Print the exact invariants of the link of any weight system. Needs no catalog.")
public final class ShowCommand extends Subcommand {
    @Option(names = "--hilbert", description = "Add the dimension of the Milnor algebra in every degree.")
    private boolean hilbert;

    @Override
    protected Syntax syntax() {
        return Syntax.of(LinkReport.WEIGHTS).with(LinkReport.DEGREE);
    }

    @Override
    public Integer call() throws IOException {
        LinkReport report = LinkReport.of(LinkReport.weights(arguments()), Budget.unlimited());
        long[] series = hilbert ? new HilbertSeries(report.link().weights()).coefficients() : null;
        if (json) {
            console.printJson(
                    series == null
                            ? report.values()
                            : JsonObject.of(report.values())
                                    .put("hilbert", Arrays.stream(series).iterator()));
            return 0;
        }
        Map<String, String> facts = report.facts();
        if (series != null) {
            facts.put("hilbert", Arrays.toString(series));
        }
        console.printFacts(facts);
        return 0;
    }
}
