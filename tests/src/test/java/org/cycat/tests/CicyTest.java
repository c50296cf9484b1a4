package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cycat.compute.cicy.CicyTopology;
import org.cycat.compute.cicy.Configuration;
import org.cycat.compute.cicy.Reordering;
import org.cycat.compute.metric.calculus.Hermitian;
import org.cycat.compute.metric.calculus.Jet;
import org.cycat.compute.metric.geometry.Frame;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.geometry.ReferenceMetric;
import org.cycat.compute.metric.sampling.Sample;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.fill.reader.Claim;
import org.cycat.fill.reader.Claims;
import org.cycat.fill.reader.Source;
import org.cycat.fill.reader.Subject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against the list of Candelas, Dale, Lütken and Schimmrigk. */
class CicyTest {
    private static final List<Claim> LIST = new ArrayList<>();

    @BeforeAll
    static void readTheList() {
        Claims.read(List.of(Source.of(Outside.data("cicylist.json"))), LIST::add);
    }

    private static Configuration configuration(Claim claim) {
        return ((Subject.Cicy) claim.subject()).configuration();
    }

    @Test
    void everyEulerNumberAndSecondChernClassMatches() {
        assertThat(LIST).hasSize(7890);
        for (Claim claim : LIST) {
            CicyTopology topology = CicyTopology.of(configuration(claim));
            String c2 = topology.c2().stream().map(String::valueOf).collect(Collectors.joining(" "));
            assertThat(claim.values())
                    .as("%s", claim.subject())
                    .containsEntry("euler", Long.toString(topology.euler()))
                    .containsEntry("c2", c2);
        }
    }

    @Test
    void theProductsAreTheEntriesWithoutHodgeNumbers() {
        assertThat(LIST.stream().filter(claim -> configuration(claim).isProduct()))
                .hasSize(22)
                .noneMatch(claim -> claim.values().containsKey("h11"));
        assertThat(LIST).noneMatch(claim -> "0".equals(claim.values().get("h11")));
    }

    @Test
    void aConfigurationIsRecognisedInAnyOrderAndToldFromItsNeighbours() {
        Random random = new Random(1);
        for (int k = 0; k + 1 < LIST.size(); k += 7) {
            Configuration listed = configuration(LIST.get(k));
            List<List<Integer>> rows = new ArrayList<>();
            long columnOrder = random.nextLong();
            for (List<Integer> row : listed.degrees()) {
                rows.add(new ArrayList<>(row));
                Collections.shuffle(rows.get(rows.size() - 1), new Random(columnOrder));
            }
            Collections.shuffle(rows, random);
            Configuration shuffled = Configuration.ofDegrees(rows);
            assertThat(Reordering.exists(shuffled, listed)).as("%s", listed).isTrue();
            Configuration next = configuration(LIST.get(k + 1));
            if (CicyTopology.of(next).euler() != CicyTopology.of(listed).euler()) {
                assertThat(Reordering.exists(shuffled, next)).as("%s", next).isFalse();
            }
        }
        // Their rows and columns have the same entries, but one is a ring of four factors and the other two rings of
        // two.
        assertThat(Reordering.exists(
                        Configuration.parse("[1|1 1 0 0; 1|0 1 1 0; 1|0 0 1 1; 1|1 0 0 1; 3|1 1 1 1]"),
                        Configuration.parse("[1|1 1 0 0; 1|1 1 0 0; 1|0 0 1 1; 1|0 0 1 1; 3|1 1 1 1]")))
                .isFalse();
    }

    /** Number 232 is one of the largest, with 12 factors and 15 polynomials. */
    @ParameterizedTest
    @ValueSource(ints = {1, 31, 232, 7861, 7862, 7890})
    void anEntryIsAlwaysTheSameGeometry(int number) {
        Configuration configuration = configuration(LIST.get(number - 1));
        Geometry geometry = Geometries.of("cicy-" + number, configuration);
        assertThat(geometry.topology().degrees()).isEqualTo(configuration.multidegrees());
        assertThat(Geometries.of("other", configuration).fingerprint()).isEqualTo(geometry.fingerprint());
        assertThat(GeometryFile.parse(geometry.text()).text()).isEqualTo(geometry.text());
    }

    /** The volume is what the points are drawn by, so the test is the volume of another Kähler class. */
    @ParameterizedTest
    @ValueSource(ints = {19, 33, 7447, 7884})
    @Tag("slow")
    void pointsOfAGenericMemberIntegrateToTheIntersectionNumbers(int number) {
        Geometry geometry = Geometries.of("cicy", configuration(LIST.get(number - 1)));
        List<Double> moduli = IntStream.range(0, geometry.ambient().factors())
                .mapToObj(r -> 1.0 + r * r)
                .toList();
        Sample sample = new Sampler(geometry).draw(2000, 1, Sampler.Purpose.TEST);
        ReferenceMetric reference = ReferenceMetric.standard(geometry);
        double volume = 0;
        for (int i = 0; i < sample.size(); i++) {
            Frame frame = reference.orthonormalFrame(sample.point(i));
            Jet[] radii = reference.radii(frame);
            double[] potential = new double[Jet.channels(3)];
            IntStream.range(0, radii.length).forEach(r -> radii[r].addTo(potential, moduli.get(r) / Math.PI));
            Hermitian metric = new Jet(potential).hessian();
            volume += sample.weight(i)
                    / frame.omega().norm()
                    * metric.cross(metric).pair(metric)
                    / 6
                    / sample.size();
        }
        double exact = IntStream.range(0, moduli.size())
                .mapToDouble(r -> moduli.get(r) * geometry.topology().slope(r, moduli))
                .sum();
        assertThat(volume / exact).isBetween(0.94, 1.06);
    }
}
