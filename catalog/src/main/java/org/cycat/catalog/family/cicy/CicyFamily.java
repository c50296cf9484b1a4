package org.cycat.catalog.family.cicy;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.Listing;
import org.cycat.catalog.family.Presentation;
import org.cycat.catalog.family.Presentation.Chart;
import org.cycat.catalog.store.Database;
import org.cycat.catalog.store.Provenance;
import org.cycat.compute.BadInputException;

/** The complete intersections in products of projective spaces, as far as they have been imported. */
public final class CicyFamily extends Family {
    public static final CicyFamily CICY = new CicyFamily();

    private CicyFamily() {
        super(
                "cicy",
                new Presentation(
                        "CICYs",
                        "Complete intersection threefolds",
                        "Calabi–Yau threefolds that are complete intersections in products of projective spaces",
                        "configurations in products of projective spaces. The list and its Hodge numbers are imported. Euler numbers,"
                                + " second Chern classes and intersection numbers are computed here",
                        "7890",
                        List.of("7890", "euler:-6..0 factors:..4", "favourable:false", "h11>=15"),
                        List.of("euler", "h11", "factors", "favourable"),
                        List.of("factors", "polynomials"),
                        List.of(
                                new Chart("The Hodge plot", "euler", "hodge_sum", false),
                                Chart.histogram("euler", false),
                                Chart.histogram("factors", false))));
    }

    @Override
    public Class<CicyEntry> entryType() {
        return CicyEntry.class;
    }

    @Override
    public Columns columns(List<Column> added) {
        return new Columns(
                toString(),
                Stream.concat(CicyColumns.ALL.stream(), added.stream()).toList());
    }

    @Override
    public Listing listing(Database database) {
        return new CicyStore(database);
    }

    @Override
    public Optional<Provenance> provenance(Database database, String label) {
        CicyStore store = new CicyStore(database);
        return store.entries(List.of(label)).stream().findFirst().map(entry -> store.provenance(entry.number()));
    }

    @Override
    public String label(String typed) {
        if (!typed.strip().matches("\\d{1,9}")) {
            throw new BadInputException("The number of a CICY must be a whole number, but got %s."
                    .formatted(BadInputException.quote(typed)));
        }
        return Integer.valueOf(typed.strip()).toString();
    }

    @Override
    public String nameOf(String label) {
        return "CICY " + label;
    }

    @Override
    public boolean isUsual() {
        return false;
    }

    @Override
    public String filledBy() {
        return "cycat import cicylist.txt";
    }
}
