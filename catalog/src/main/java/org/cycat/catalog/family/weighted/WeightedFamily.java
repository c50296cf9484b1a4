package org.cycat.catalog.family.weighted;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.Listing;
import org.cycat.catalog.family.Presentation;
import org.cycat.catalog.family.Presentation.Chart;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Provenance;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;

/** All Calabi–Yau weight systems with some number of weights that admit a link. */
public final class WeightedFamily extends Family {
    private static final String LEAD =
            "weight systems of Calabi–Yau hypersurfaces in weighted projective %d-space, with the"
                    + " Hodge numbers of each, the %s invariants of its link of dimension\u00a0%d";
    private static final List<String> FACETS =
            List.of("nu", "euler", "h11", "w1", "torsion_proved", "unit_coefficients");

    public static final WeightedFamily CY3 = new WeightedFamily(
            "cy3",
            5,
            new Presentation(
                    "Threefolds",
                    "Calabi–Yau threefolds and their links",
                    "Calabi–Yau threefolds in weighted projective 4-space, and their 7-dimensional links",
                    LEAD.formatted(4, "Sasakian and G₂", 7),
                    "22-29-49-50-75",
                    List.of("22,29,49,50,75", "euler:-6,6", "nu:27 degree:..100", "sasaki_h21>=400"),
                    FACETS,
                    inputs(5),
                    List.of(
                            new Chart("The Hodge plot", "euler", "hodge_sum", false),
                            new Chart("Figure 1: lengths of the Gröbner bases", "groebner_length", null, false),
                            new Chart("Figure 2: Sasakian Hodge numbers", "sasaki_h21", null, false),
                            new Chart("Figure 3: the link against the threefold", "h21", "sasaki_h21", false),
                            new Chart("Figure 4: Crowley–Nordström invariants", "nu", null, false))));

    public static final WeightedFamily K3 = new WeightedFamily(
            "k3",
            4,
            new Presentation(
                    "K3 surfaces",
                    "K3 surfaces and their links",
                    "K3 surfaces in weighted projective 3-space, and their 5-dimensional links",
                    LEAD.formatted(3, "Sasakian", 5),
                    "1-1-4-6",
                    List.of("1,1,4,6", "sasaki_h11>=15", "degree:..12"),
                    FACETS,
                    inputs(4),
                    // All K3 surfaces have the same Hodge numbers, but their links do not.
                    List.of(
                            new Chart("", "degree", "sasaki_h11", false),
                            Chart.histogram("sasaki_h11", false),
                            Chart.histogram("groebner_length", false))));

    public static final WeightedFamily CY4 = new WeightedFamily(
            "cy4",
            6,
            new Presentation(
                    "Fourfolds",
                    "Calabi–Yau fourfolds and their links",
                    "Calabi–Yau fourfolds in weighted projective 5-space, and their 9-dimensional links",
                    LEAD.formatted(5, "Sasakian", 9),
                    "100-119-136-150-170-175",
                    List.of("1,1,1,1,2,6", "euler<=0", "h11:2 h21:0", "groebner_length:1.."),
                    FACETS,
                    inputs(6),
                    // Their invariants span five decades.
                    List.of(
                            new Chart("The Hodge plot", "h11", "h31", true),
                            Chart.histogram("euler", true),
                            Chart.histogram("sasaki_h31", true),
                            Chart.histogram("degree", true),
                            Chart.histogram("groebner_length", true))));

    public static final List<WeightedFamily> ALL = List.of(CY3, K3, CY4);

    private final int variables;

    private WeightedFamily(String name, int variables, Presentation presentation) {
        super(name, presentation);
        this.variables = variables;
    }

    private static List<String> inputs(int variables) {
        return Stream.concat(IntStream.rangeClosed(1, variables).mapToObj(i -> "w" + i), Stream.of("degree"))
                .toList();
    }

    /** The family that holds this system, if the system has a link. */
    public static Optional<WeightedFamily> containing(WeightSystem weights) {
        return withWeights(weights.size()).filter(family -> weights.isCalabiYau());
    }

    public static Optional<WeightedFamily> withWeights(int count) {
        return ALL.stream().filter(family -> family.variables == count).findFirst();
    }

    /** Such as ℙ(1, 1, 2, 2, 6)[12]. */
    public static String nameOf(WeightSystem weights) {
        return "ℙ(" + weights.join(", ") + ")[" + weights.degree() + "]";
    }

    /** The number of weights. */
    public int variables() {
        return variables;
    }

    /** Whether a build computes every basis. Those of all fourfolds would take years, so they come on demand. */
    public boolean hasAllBases() {
        return !isLarge();
    }

    /** The command that computes more of its bases. */
    public String basesBy() {
        return hasAllBases() ? "cycat build" : filledBy() + " --query QUERY";
    }

    @Override
    public Class<LinkEntry> entryType() {
        return LinkEntry.class;
    }

    @Override
    public Columns columns(List<Column> added) {
        return LinkColumns.of(toString(), variables, true, added);
    }

    @Override
    public Listing listing(Database database) {
        return new LinkStore(database).listing(this);
    }

    @Override
    public Optional<Provenance> provenance(Database database, String label) {
        return new LinkStore(database).provenance(label);
    }

    @Override
    public String label(String typed) {
        return WeightParser.parse(typed).normalized().label();
    }

    @Override
    public String nameOf(String label) {
        return nameOf(WeightParser.parse(label));
    }

    @Override
    public boolean isUsual() {
        return !isLarge();
    }

    @Override
    public boolean isLarge() {
        return variables > CY3.variables;
    }
}
