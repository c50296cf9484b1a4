package org.cycat.compute.metric.symmetry;

import java.util.List;
import java.util.Optional;
import org.cycat.compute.metric.geometry.Sections;

/** The degree k and the number of coefficients of an {@link InvariantRing#potential} or a {@link SectionPotential}. */
public record AlgebraicShape(int degree, int coefficients) {
    private static final int MAX_DEGREE = 200;

    /** The former is read from the last two steps of its program: the logarithm, and its multiple. Nothing if they are of another kind. */
    public static Optional<AlgebraicShape> of(Inputs inputs) {
        if (inputs.sections() != null) {
            Sections sections = inputs.sections().sections();
            return Optional.of(new AlgebraicShape(sections.degree(), sections.size() * sections.size()));
        }
        List<Program.Step> steps = inputs.program().steps();
        if (steps.size() < 2
                || steps.get(steps.size() - 2).operation() != Program.Operation.LOG
                || steps.get(steps.size() - 1).products().size() != 1) {
            return Optional.empty();
        }
        double multiple = steps.get(steps.size() - 1).products().get(0).coefficient();
        long degree = Math.round(inputs.geometry().moduli().get(0) / (Math.PI * multiple));
        return degree < 1 || degree > MAX_DEGREE
                ? Optional.empty()
                : Optional.of(new AlgebraicShape(
                        (int) degree, steps.get(steps.size() - 2).products().size()));
    }
}
