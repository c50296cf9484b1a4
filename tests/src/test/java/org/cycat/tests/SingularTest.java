package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.cycat.catalog.record.basis.BasisFormat;
import org.cycat.compute.Budget;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.link.WeakEquivalence;
import org.cycat.compute.polynomial.Polynomial;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.server.groebner.GroebnerReport;
import org.cycat.server.groebner.GroebnerRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole reduced bases, standard monomials and normal forms against Singular's. {@code -Dcycat.long=true} draws ten times as many. */
@FullCatalog.Needed
class SingularTest {
    private static final int SCALE = Run.LONG ? 10 : 1;

    static final String PRELUDE = """
            option(redSB); option(redTail); option(noredefine);
            proc same(ideal a, ideal b) {
              if (size(a) != size(b)) { return(0); }
              a = simplify(a, 3); b = simplify(b, 3);
              ideal sortedA = a[sortvec(a)]; ideal sortedB = b[sortvec(b)];
              return(matrix(sortedA) == matrix(sortedB));
            }
            """;

    private final StringBuilder script = new StringBuilder(PRELUDE);
    private final List<String> expected = new ArrayList<>();

    /** Singular reads the polynomial as it was typed, not as cycat prints it. */
    private GroebnerReport compare(RandomSingularity input, String order, String field) throws IOException {
        String variables =
                String.join(",", Polynomial.standardVariables(input.weights().size()));
        GroebnerReport report = new GroebnerRequest(
                        input.weights().join(","), null, input.polynomial(), variables, order, field, input.dividend())
                .run(Budget.unlimited());
        String name = "case" + expected.size() + " " + input.weights() + " " + order + " " + field;
        script.append("ring S = %s, (%s), %s(%s); poly g = %s; ideal J = std(jacob(g));\n"
                .formatted(
                        field.equals("Q") ? "0" : field,
                        variables,
                        order,
                        input.weights().join(","),
                        input.polynomial()));
        if (report.result() instanceof Basis basis) {
            script.append("poly r = reduce(%s, J); ideal K = kbase(J);\n".formatted(input.dividend()))
                    .append(text(BasisFormat.SINGULAR, basis))
                    .append("ideal ours = "
                            + text(BasisFormat.STANDARD, basis).strip().replace("\n", ",\n") + ";\n")
                    .append(
                            "print(\"%s \" + string(f == fetch(S, g), same(G, fetch(S, J)), same(ours, fetch(S, K)), fetch(S, r) == %s));\n"
                                    .formatted(name, basis.remainder(Budget.unlimited())))
                    .append("kill R;\n");
            expected.add(name + " 1111");
        } else {
            script.append("print(\"%s \" + string(dim(J) > 0));\n".formatted(name));
            expected.add(name + " 1");
        }
        script.append("kill S;\n");
        return report;
    }

    static String text(BasisFormat format, Basis basis) throws IOException {
        StringWriter text = new StringWriter();
        format.write(basis, text);
        return text.toString();
    }

    private void assertSingularAgrees() {
        assertThat(Outside.singular(script.toString()).lines()).containsExactlyElementsOf(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7})
    void randomPolynomialsModuloSmallAndLargePrimes(int variables) throws IOException {
        Random random = new Random(variables);
        int isolated = 0;
        for (int round = 0; round < 2 * SCALE; round++) {
            for (String prime : List.of("2", "3", "7", "101", "32003", "2147483647")) {
                for (int kind = 0; kind < 4; kind++) {
                    RandomSingularity input = RandomSingularity.draw(random, variables, 500, kind < 2, true);
                    isolated +=
                            compare(input, kind % 2 == 0 ? "Wp" : "wp", prime).result() instanceof Basis ? 1 : 0;
                }
            }
        }
        assertThat(isolated).isBetween(expected.size() / 3, expected.size() - 1);
        assertSingularAgrees();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7})
    void randomPolynomialsOverQ(int variables) throws IOException {
        Random random = new Random(100 + variables);
        for (int k = 0; k < 8 * SCALE; k++) {
            compare(RandomSingularity.draw(random, variables, 70, k % 4 < 2, true), k % 2 == 0 ? "Wp" : "wp", "Q");
        }
        assertThat(expected).filteredOn(line -> line.endsWith("1111")).hasSizeGreaterThan(3);
        assertSingularAgrees();
    }

    /** For x³ + a·x²y + b·xy² + y³ the pivot x·y of degree 2 has the coefficient 6b − 2a², which here these primes divide. */
    @ParameterizedTest
    @CsvSource({"2147483647, 1", "2147483629, 1", "2147483647*2147483629*2147483587, 3"})
    void unluckyPrimesAreDiscarded(String primes, int unlucky) throws IOException {
        BigInteger product = Pattern.compile("\\*")
                .splitAsStream(primes)
                .map(BigInteger::new)
                .reduce(BigInteger.ONE, BigInteger::multiply);
        String cubic = "z1^3+3*z1^2*z2+" + product.add(BigInteger.valueOf(3)) + "*z1*z2^2+5*z2^3";
        GroebnerReport report =
                compare(new RandomSingularity(WeightSystem.of(3, 1, 1), cubic, "z1^2+z1*z2"), "Wp", "Q");
        assertThat(report.lifting().unlucky()).isEqualTo(unlucky);
        assertSingularAgrees();
    }

    @Test
    void primesThatDivideACoefficientOrMakeItSingularAreAvoided() throws IOException {
        WeightSystem cubic = WeightSystem.of(3, 1, 1);
        compare(new RandomSingularity(cubic, "2147483647*z1^3+1/2147483629*z1*z2^2+z2^3", "z1^2"), "wp", "Q");
        compare(new RandomSingularity(cubic, "(z1-2*z2)*(z1-2147483649*z2)*(z1+5*z2)", "z1^2"), "Wp", "Q");
        assertThat(expected).allMatch(line -> line.endsWith("1111"));
        assertSingularAgrees();
    }

    @Test
    void catalogPolynomialsInPermutedVariables() throws IOException {
        Random random = new Random(7);
        for (String weights : List.of("22,29,49,50,75", "16,17,20,21,27", "14,15,21,25,30", "6,24,28,41,93")) {
            for (WeightSystem permuted : WeakEquivalence.permutations(WeightParser.parse(weights), 2, random)) {
                RandomSingularity input = new RandomSingularity(
                        permuted,
                        CatalogPolynomial.basis(permuted).ideal().polynomial().toString(),
                        "z1^9*z2^2");
                compare(input, "Wp", "Q");
                compare(input, "wp", "32003");
            }
        }
        assertSingularAgrees();
    }

    @Test
    void basesDownloadedFromTheCatalog() {
        List<String> labels = new ArrayList<>();
        FullCatalog.site()
                .json("/api/v1/cy3/export?format=json&columns=label&q=groebner_terms:..100000")
                .forEach(row -> labels.add(row.get("label").asText()));
        Collections.shuffle(labels, new Random(8));
        for (String label : labels.subList(0, 25 * SCALE)) {
            script.append(FullCatalog.site().text("/api/v1/cy3/" + label + "/basis?format=singular"))
                    .append("print(\"" + label + " \" + string(same(G, std(jacob(f))))); kill R;\n");
            expected.add(label + " 1");
        }
        assertSingularAgrees();
    }

    @Test
    void theComparisonNoticesOneWrongCoefficient() {
        String wrong = Run.cycat("groebner", "--polynomial", "x^3+x*y^3", "--field", "7", "--format", "singular")
                .out()
                .replace("-2*y^3", "-3*y^3");
        assertThat(Outside.singular(PRELUDE + wrong + "same(G, std(jacob(f)));"))
                .isEqualTo("0\n");
    }
}
