package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVRecord;
import org.cycat.catalog.record.basis.BasisFormat;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.link.HodgeDiamond;
import org.cycat.compute.link.Link;
import org.cycat.compute.regression.BasisCost;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Systems of six weights, from a few parts of the enumeration. {@code -Dcycat.long=true} takes the whole list. */
@Tag("slow")
class FourfoldTest {
    private static final boolean WHOLE = Run.LONG;
    private static final int SCALE = WHOLE ? 10 : 1;

    /** PALP gives Hodge numbers only where the Newton polytope is reflexive. */
    private static final Pattern PALP = Pattern.compile(" M:(\\d+) \\d+ (?:F:\\d+|N:\\d+ \\d+ H:(.*))");

    /** Shuffled. */
    private static List<WeightSystem> systems;

    @BeforeAll
    static void enumerate() {
        Random random = new Random(6);
        systems = new ArrayList<>(
                WHOLE
                        ? WeightEnumeration.calabiYau(6)
                        : random.ints(0, WeightEnumeration.parts(6))
                                .mapToObj(part -> WeightEnumeration.part(6, part))
                                .filter(found -> found.size() > 100)
                                .limit(4)
                                .flatMap(List::stream)
                                .distinct()
                                .toList());
        Collections.shuffle(systems, random);
    }

    @Test
    @EnabledIfSystemProperty(named = "cycat.long", matches = "true")
    void theListHasThePublishedSize() {
        assertThat(systems.size()).isEqualTo(1_100_055);
        assertThat(Collections.max(systems).degree()).isEqualTo(6_521_466);
    }

    @Test
    void hodgeNumbersObeyTheIndexTheorem() {
        assertThat(systems.size()).isGreaterThan(2000);
        assertThat(systems.parallelStream()
                        .limit(WHOLE ? Long.MAX_VALUE : 5000)
                        .filter(system -> {
                            HodgeDiamond hodge = Link.of(system).hodge();
                            long h11 = hodge.h(1, 1);
                            long h21 = hodge.h(2, 1);
                            long h31 = hodge.h(3, 1);
                            return hodge.euler() != 6 * (8 + h11 + h31 - h21)
                                    || hodge.h(2, 2) != 2 * (22 + 2 * h11 + 2 * h31 - h21);
                        })
                        .limit(10))
                .isEmpty();
    }

    @Test
    void palpFindsTheSameTermsAndHodgeNumbers() {
        List<WeightSystem> sample = systems.subList(0, 500 * SCALE);
        String input = sample.stream()
                .map(system -> system.degree() + " " + system.join(" ") + "\n")
                .collect(Collectors.joining());
        List<String> lines = Run.withInput(input, Outside.program("poly.x"), "-f")
                .out()
                .lines()
                .toList();
        assertThat(lines).hasSameSizeAs(sample);
        int reflexive = 0;
        for (int k = 0; k < lines.size(); k++) {
            Matcher palp = PALP.matcher(lines.get(k));
            assertThat(palp.find()).as(lines.get(k)).isTrue();
            Link link = Link.of(sample.get(k));
            assertThat(link.terms()).as(lines.get(k)).isEqualTo(Long.parseLong(palp.group(1)));
            if (palp.group(2) != null) {
                HodgeDiamond hodge = link.hodge();
                assertThat("%d,%d,%d [%d]".formatted(hodge.h(1, 1), hodge.h(2, 1), hodge.h(3, 1), hodge.euler()))
                        .as(lines.get(k))
                        .isEqualTo(palp.group(2));
                reflexive++;
            }
        }
        assertThat(reflexive).isGreaterThan(sample.size() / 10);
    }

    @Test
    void thePublishedFourfoldLinksMatch() throws IOException {
        assertThat(PublishedDataTest.csv("fourfold_sample.csv")).hasSize(21).allSatisfy(row -> {
            Link link = Link.of(WeightParser.parse(row.get("weights")));
            List<Long> hodge = link.graded().sasakiHodge();
            assertMatches(
                    row,
                    Map.of("milnor", link.graded().milnor(), "sasaki_h31", hodge.get(1), "sasaki_h22", hodge.get(2)));
        });
    }

    @Test
    void thePublishedK3LinksMatch() throws IOException {
        assertThat(PublishedDataTest.csv("k3_links.csv")).hasSize(95).allSatisfy(row -> {
            Link link = Link.of(WeightParser.parse(row.get("weights")));
            assertMatches(
                    row,
                    Map.of(
                            "milnor", link.graded().milnor(),
                            "sasaki_h11", link.graded().sasakiHodge().get(1),
                            "b2", link.graded().betti()));
            assertThat(link.hodge().h(1, 1)).isEqualTo(20);
        });
    }

    private static void assertMatches(CSVRecord published, Map<String, Long> ours) {
        ours.forEach((column, value) ->
                assertThat(value).as(published.get("weights") + " " + column).hasToString(published.get(column)));
    }

    @Test
    void smallBasesAreSingularsAndGiveTheSameInvariants() throws IOException {
        List<WeightSystem> cheapest = systems.stream()
                .map(system -> Map.entry(system, BasisCost.of(system)))
                .sorted(Map.Entry.comparingByValue())
                .limit(3L * SCALE)
                .map(Map.Entry::getKey)
                .toList();
        StringBuilder script = new StringBuilder(SingularTest.PRELUDE);
        for (WeightSystem system : cheapest) {
            Basis basis = CatalogPolynomial.basis(system);
            Link.of(system).requireAgreementWith(basis);
            script.append(SingularTest.text(BasisFormat.SINGULAR, basis))
                    .append("print(\"" + system.label() + " \" + string(same(G, std(jacob(f))))); kill R;\n");
        }
        assertThat(Outside.singular(script.toString()).lines())
                .containsExactlyElementsOf(
                        cheapest.stream().map(system -> system.label() + " 1").toList());
    }

    @Test
    void theLargestFourfoldAllocatesNothingPerDegree() {
        WeightSystem largest = WeightSystem.calabiYau(1, 1806, 75894, 466206, 1087814, 1631721);
        // This first call also loads the classes.
        assertThat(Link.of(largest).graded().milnor()).isEqualTo(2_970_462_320_784L);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        assertThat(Link.of(largest).hodge()).isNotNull();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(largest.degree() / 8);
    }
}
