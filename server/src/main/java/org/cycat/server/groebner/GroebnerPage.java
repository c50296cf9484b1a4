package org.cycat.server.groebner;

import java.util.List;
import java.util.Map;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.server.page.Url;
import org.cycat.web.GroebnerView;

/** The answer on the page that computes a basis. */
final class GroebnerPage {
    private GroebnerPage() {}

    public static GroebnerView.Answer answer(GroebnerReport report, boolean canSave) {
        Map<String, String> facts = report.facts();
        facts.remove("polynomial");
        facts.remove("isolated");
        String normalForm = facts.remove("normal form");
        WeightSystem weights = report.ideal().weights();
        Basis basis = report.result() instanceof Basis found ? found : null;
        return new GroebnerView.Answer(
                basis == null ? "The critical point is not isolated" : "The singularity is isolated",
                report.ideal().polynomial().toString(),
                facts,
                normalForm,
                basis == null ? List.of() : BasisPage.elements(basis, 0),
                BasisPage.formats(),
                canSave,
                basis == null || weights.size() < 3 ? null : Url.link(weights.normalized()));
    }
}
