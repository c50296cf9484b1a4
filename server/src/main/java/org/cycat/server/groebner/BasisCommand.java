package org.cycat.server.groebner;

import java.io.IOException;
import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.record.basis.BasisFormat;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.basis.Bases;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Print a basis from the catalog, checked against its digest.")
public final class BasisCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "WEIGHTS|NUMBER",
            description = "An entry, or the number of a saved basis.")
    private List<String> words = List.of();

    @Override
    protected Syntax syntax() {
        return Syntax.of().with(GroebnerApi.FORMAT.otherwise("text"));
    }

    @Override
    public Integer call() throws IOException {
        BasisFormat chosen = arguments().get(GroebnerApi.FORMAT.orElse(json ? BasisFormat.JSON : BasisFormat.TEXT));
        String name = String.join(" ", words);
        try (Catalog catalog = openCatalog()) {
            Basis basis = name.matches("\\d{1,18}") ? saved(catalog, Long.parseLong(name)) : entry(catalog, name);
            console.print(text -> chosen.write(basis, text));
        }
        return 0;
    }

    private static Basis saved(Catalog catalog, long id) {
        return Bases.read(
                catalog,
                catalog.bases()
                        .findSaved(id)
                        .orElseThrow(() ->
                                new BadInputException("No saved basis has the number " + id + ". See 'cycat saved'.")),
                Budget.unlimited());
    }

    private static Basis entry(Catalog catalog, String name) {
        WeightSystem weights = WeightParser.parse(name).normalized();
        WeightedFamily family = WeightedFamily.containing(weights)
                .orElseThrow(() ->
                        new BadInputException("The catalog has no family with %d weights. Use 'cycat groebner' instead."
                                .formatted(weights.size())));
        return Bases.read(catalog, family, weights, Budget.unlimited());
    }
}
