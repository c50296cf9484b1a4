package org.cycat.server.formula;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.TooManyRequestsResponse;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.Family;
import org.cycat.compute.BadInputException;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.regression.Target;
import org.cycat.fill.computation.formula.FormulaFinding;
import org.cycat.fill.computation.formula.FormulaReport;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Problems;
import org.cycat.server.http.Replies;
import org.cycat.server.http.Routes;
import org.cycat.server.http.Services;
import org.cycat.server.job.JobLook;
import org.cycat.server.page.Forms;
import org.cycat.server.page.Url;
import org.cycat.server.page.Values;
import org.cycat.web.FormulaView;

/** The page that looks for formulas. An address fills its form in; only the button starts work. */
public record FormulaRoutes(Services site) implements Routes {
    public static final JobLook JOB = new JobLook() {
        @Override
        public List<String> tableKeys() {
            return List.of("size", "training_mae", "test_mae", "formula", "credit");
        }
    };

    private static final FormulaFinding FINDING = new FormulaFinding();

    @Override
    public void addPages(RoutesConfig routes) {
        routes.get("/formula", context -> formula(context, false));
        routes.post("/formula", context -> formula(context, true));
    }

    private void formula(Context context, boolean search) throws InterruptedException {
        Fields given = new Fields(context);
        FormulaView.Answer answer = null;
        String mistake = null;
        if (search) {
            site.gate().requireOwnSite(context);
            try {
                answer = answer(site.compute(FINDING, given));
            } catch (BadInputException | LimitExceededException | TooManyRequestsResponse refused) {
                context.status(Problems.status(refused));
                mistake = refused.getMessage();
            }
        }
        Parameter<Family> families = Scope.family(site.schema());
        Family family = given.get(families);
        Columns columns = site.schema().columns(family);
        Parameter<String> target = FormulaFinding.TARGET.among(columns.all().stream()
                .filter(column -> column.type() == Column.Type.INTEGER)
                .toList());
        String chosen = columns.find(given.get(target, "")).map(Column::name).orElse(Target.SASAKI_H21.toString());
        // The family is chosen by its tab, since the columns depend on it.
        List<Parameter<?>> fields =
                Parameter.union(Stream.of(List.of(Scope.QUERY, target), FINDING.parameters(site.schema()))).stream()
                        .filter(parameter -> !parameter.name().equals(families.name()))
                        .toList();
        Replies.page(
                context,
                new FormulaView(
                        site.frame("Formulas"),
                        given.texts(List.of(families)),
                        Forms.fields(fields, given.with(target, chosen)),
                        Values.families(
                                site.schema().families(),
                                family,
                                each -> Url.of("/formula").with("family", each)),
                        site.gate().isKeeper(context),
                        site.admission().limits(context),
                        mistake,
                        answer));
    }

    private static FormulaView.Answer answer(FormulaReport report) {
        return new FormulaView.Answer(
                report.summary(),
                report.formulas().stream()
                        .map(formula -> new FormulaView.Row(
                                formula.expression().size(),
                                formula.text(formula.trainingError()),
                                formula.text(formula.testError()),
                                formula.expression().toString(),
                                formula.remark()))
                        .toList());
    }
}
