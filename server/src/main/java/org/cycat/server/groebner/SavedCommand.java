package org.cycat.server.groebner;

import java.io.IOException;
import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.catalog.record.basis.StoredBasis;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.parameter.Arguments;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.link.LinkReport;
import picocli.CommandLine.Command;

@Command(description = "List the polynomials kept by 'groebner --save'. 'cycat basis NUMBER' prints a basis.")
public final class SavedCommand extends Subcommand {
    @Override
    protected Syntax syntax() {
        return Syntax.of(LinkReport.WEIGHTS.otherwise("all")).with(LinkReport.DEGREE);
    }

    @Override
    public Integer call() throws IOException {
        Arguments given = arguments();
        WeightSystem system = given.has(LinkReport.WEIGHTS) ? LinkReport.weights(given) : null;
        try (Catalog catalog = openCatalog()) {
            List<StoredBasis> saved =
                    system == null ? catalog.bases().saved() : catalog.bases().saved(system);
            for (StoredBasis basis : saved) {
                BasisSummary summary = basis.summary();
                if (json) {
                    console.printJson(SavedReply.of(basis));
                } else {
                    console.println("%d  %s  order %s  field %s  length %d  %s"
                            .formatted(
                                    basis.id(),
                                    summary.weights(),
                                    summary.order(),
                                    summary.field(),
                                    summary.length(),
                                    summary.polynomial()));
                }
            }
            if (saved.isEmpty()) {
                console.note("Nothing is saved" + (system == null ? "." : " under the weights " + system + "."));
            }
        }
        return 0;
    }
}
