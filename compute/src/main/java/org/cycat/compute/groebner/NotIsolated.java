package org.cycat.compute.groebner;

import java.util.List;
import java.util.stream.Collectors;

/** Evidence that a polynomial is singular away from the origin. */
public sealed interface NotIsolated extends GroebnerResult {
    /** One sentence. */
    String evidence();

    /** No polynomial of these weights is isolated. A proof, over every field. */
    record ImpossibleWeights(String obstruction) implements NotIsolated {
        @Override
        public String evidence() {
            return "No polynomial of these weights has an isolated singularity: " + obstruction + ".";
        }
    }

    /** All partial derivatives vanish at this point. A proof, over every field. */
    record SingularPoint(List<Integer> coordinates) implements NotIsolated {
        @Override
        public String evidence() {
            return "Every partial derivative vanishes at (%s), and so along its whole orbit."
                    .formatted(join(coordinates, ", "));
        }
    }

    /** The quotient is too large in one degree. A proof modulo these primes, and strong evidence over Q. */
    record ExcessDimension(int degree, int dimension, int expected, List<Integer> primes) implements NotIsolated {
        @Override
        public String evidence() {
            return "Modulo %s the quotient has dimension %d in degree %d, where an isolated singularity gives %d."
                    .formatted(join(primes, " and "), dimension, degree, expected);
        }
    }

    private static String join(List<Integer> numbers, String separator) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(separator));
    }
}
