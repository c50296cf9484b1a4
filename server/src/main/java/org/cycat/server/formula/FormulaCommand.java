package org.cycat.server.formula;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.compute.Budget;
import org.cycat.fill.computation.Task;
import org.cycat.fill.computation.formula.FormulaFinding;
import org.cycat.fill.computation.formula.FormulaReply;
import org.cycat.fill.computation.formula.FormulaReport;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.build.FirstUse;
import org.cycat.server.cli.ConsoleProgress;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Look for formulas in + - * / that give a column, from the smallest to the most accurate.",
        footer = {
            "%nExamples:",
            "  cycat formula sasaki_h21",
            "  cycat formula mu_zero 'w1:1' --using h11,h21,sasaki_h21"
        })
public final class FormulaCommand extends Subcommand {
    @Mixin
    private ThreadsOption threads;

    private final FormulaFinding finding = new FormulaFinding();

    @Override
    protected Syntax syntax() {
        return Syntax.of(FormulaFinding.TARGET, Scope.QUERY).with(finding.parameters(schema()));
    }

    @Override
    public Integer call() throws IOException {
        Arguments given = arguments();
        try (Catalog catalog = openCatalog()) {
            Task<FormulaReport> task = finding.plan(catalog, given, Budget.unlimited());
            threads.call(() -> new FirstUse(session, catalog).snapshot(given.get(Scope.family(schema()))));
            FormulaReport report;
            try (ConsoleProgress progress = new ConsoleProgress(console, "Formulas", true)) {
                report = threads.compute(catalog, progress, task::run);
            }
            print(report);
        }
        return 0;
    }

    private void print(FormulaReport report) throws IOException {
        if (json) {
            for (FormulaReply formula : FormulaReply.all(report).results()) {
                console.printJson(formula);
            }
            return;
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("size", "training_mae", "test_mae", "formula")));
        for (FormulaReport.Formula formula : report.formulas()) {
            rows.add(List.of(
                    Integer.toString(formula.expression().size()),
                    formula.text(formula.trainingError()),
                    formula.text(formula.testError()),
                    formula.expression() + (formula.remark().isEmpty() ? "" : "  [" + formula.remark() + "]")));
        }
        console.printRows(rows);
        console.note(report.summary());
    }
}
