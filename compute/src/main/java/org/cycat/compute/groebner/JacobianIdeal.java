package org.cycat.compute.groebner;

import java.util.List;
import org.cycat.compute.BadInputException;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.polynomial.Term;
import org.cycat.compute.weights.WeightSystem;

/** The ideal (∂f/∂z₁, …, ∂f/∂zₙ) of a weighted homogeneous polynomial f, in a ring with a monomial order. */
public record JacobianIdeal(WeightSystem weights, Polynomial polynomial, MonomialOrder order) {
    public JacobianIdeal {
        polynomial.requireVariables(weights);
        for (Term term : polynomial.terms()) {
            if (term.degree(weights) != weights.degree()) {
                throw new BadInputException(
                        "The polynomial is not homogeneous for the weights (%s): the term %s has degree %d, not %d."
                                .formatted(
                                        weights.join(","),
                                        polynomial.spell(term),
                                        term.degree(weights),
                                        weights.degree()));
            }
        }
    }

    public List<String> variables() {
        return polynomial.variables();
    }
}
