package org.cycat.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.column.Table;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.family.weighted.LinkEntry;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Matches;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.index.Tally;
import org.cycat.catalog.query.Query;
import org.cycat.catalog.query.QueryParser;
import org.cycat.catalog.query.SortOrder;
import org.cycat.catalog.record.basis.BasisSummary;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    private static final Columns COLUMNS = Schema.STANDARD.columns(WeightedFamily.CY3);
    private static final List<Entry> ENTRIES = SmallCatalog.entries();
    private static final List<Column> NUMBERS = COLUMNS.all().stream()
            .filter(column -> column.type() == Column.Type.INTEGER)
            .toList();
    private static Snapshot snapshot;

    /** One that has made no order of all its entries, as in a command that searches once. */
    private static Snapshot unsorted;

    /** A query as text, and as a plain filter that gives null where the answer is not known. */
    private record Case(String text, Function<Entry, Boolean> filter) {}

    @BeforeAll
    static void index(@TempDir Path folder) {
        try (Catalog catalog = SmallCatalog.create(folder)) {
            snapshot = catalog.index(WeightedFamily.CY3).snapshot();
            try (Catalog again = Catalog.open(folder, Schema.STANDARD)) {
                unsorted = again.index(WeightedFamily.CY3).snapshot();
            }
        }
    }

    @Test
    void theFirstRowsAreThoseOfTheWholeOrderInEveryColumn() {
        for (String keys : List.of("", "-torsion,w5", "label", "-weights", "unit_coefficients,-nu")) {
            SortOrder sort = keys.isEmpty() ? SortOrder.NATURAL : SortOrder.parse(COLUMNS, keys);
            assertThat(Json.text(unsorted.first(Query.everything(), sort, 7).table(COLUMNS.all())))
                    .isEqualTo(Json.text(snapshot.search(Query.everything(), sort)
                            .slice(0, 7)
                            .table(COLUMNS.all())));
        }
    }

    @Test
    void randomQueriesThroughLuceneEqualAPlainFilterAndSort() {
        Random random = new Random(1);
        int nonEmpty = 0;
        for (int trial = 0; trial < 2000; trial++) {
            Case query = query(random, 3);
            Column key = NUMBERS.get(random.nextInt(NUMBERS.size()));
            boolean descending = random.nextBoolean();
            Comparator<Long> direction = descending ? Comparator.reverseOrder() : Comparator.naturalOrder();
            List<WeightSystem> expected = ENTRIES.stream()
                    .filter(entry -> Boolean.TRUE.equals(query.filter().apply(entry)))
                    .sorted(Comparator.comparing(entry -> (Long) key.read(entry), Comparator.nullsLast(direction)))
                    .map(entry -> link(entry).weights())
                    .toList();

            Query parsed = QueryParser.parse(COLUMNS, query.text());
            SortOrder sort = SortOrder.parse(COLUMNS, (descending ? "-" : "") + key);
            Matches matches = snapshot.search(parsed, sort);
            int limit = 1 + trial % 30;
            assertThat(unsorted.first(parsed, sort, limit).weights())
                    .isEqualTo(expected.stream().limit(limit).toList());

            assertThat(matches.slice(2, 5).weights())
                    .isEqualTo(expected.stream().skip(2).limit(5).toList());
            assertThat(matches.weights()).as(query.text()).isEqualTo(expected);
            assertThat(snapshot.undecided(parsed))
                    .isEqualTo(ENTRIES.stream()
                            .filter(entry -> query.filter().apply(entry) == null)
                            .count());
            Column h11 = COLUMNS.get("h11");
            Map<Long, Long> counts = Arrays.stream(matches.numbers(h11))
                    .boxed()
                    .collect(Collectors.groupingBy(value -> value, TreeMap::new, Collectors.counting()));
            assertThat(matches.unordered().tally(h11, 3).commonest())
                    .isEqualTo(counts.entrySet().stream()
                            .sorted(Comparator.comparingLong(count -> -count.getValue()))
                            .limit(3)
                            .map(count -> new Tally.Count(
                                    count.getKey(), count.getValue().intValue()))
                            .toList());
            nonEmpty += expected.isEmpty() ? 0 : 1;
        }
        assertThat(nonEmpty).isGreaterThan(1000);
    }

    @Test
    void sortsByTextsAndBySeveralKeys() {
        Column torsion = COLUMNS.get("torsion");
        Comparator<Entry> order = Comparator.<Entry, String>comparing(entry -> (String) torsion.read(entry))
                .reversed()
                .thenComparing(entry -> link(entry).weights().weight(4));

        assertThat(snapshot.search(Query.everything(), SortOrder.parse(COLUMNS, "-torsion,w5,-w5"))
                        .weights())
                .isEqualTo(ENTRIES.stream()
                        .sorted(order)
                        .map(entry -> link(entry).weights())
                        .toList());
    }

    private static Case query(Random random, int depth) {
        if (depth == 0 || random.nextInt(3) == 0) {
            return condition(random, ENTRIES.get(3 * random.nextInt(SmallCatalog.BASES.size())));
        }
        Case left = query(random, depth - 1);
        if (random.nextInt(3) == 0) {
            return new Case("NOT " + left.text(), left.filter().andThen(truth -> truth == null ? null : !truth));
        }
        Case right = query(random, depth - 1);
        Boolean decisive = random.nextBoolean();
        return new Case("(" + left.text() + (decisive ? " OR " : " ") + right.text() + ")", entry -> {
            List<Boolean> both =
                    Arrays.asList(left.filter().apply(entry), right.filter().apply(entry));
            if (both.contains(decisive)) {
                return decisive;
            }
            return both.contains(null) ? null : !decisive;
        });
    }

    private static Case condition(Random random, Entry sample) {
        Column column = NUMBERS.get(random.nextInt(NUMBERS.size()));
        long value = (Long) column.read(sample);
        long above = value + random.nextInt(30);
        int weight = 1 + random.nextInt(8);
        Function<Predicate<Long>, Function<Entry, Boolean>> on =
                test -> entry -> column.read(entry) == null ? null : test.test((Long) column.read(entry));
        return switch (random.nextInt(10)) {
            case 0 -> new Case(column + ":" + value + "," + above, on.apply(x -> x == value || x == above));
            case 1 -> new Case(column + ":" + value + ".." + above, on.apply(x -> x >= value && x <= above));
            case 2 -> new Case(column + "<" + value, on.apply(x -> x < value));
            case 3 -> new Case(column + " >= " + value, on.apply(x -> x >= value));
            case 4 -> new Case(column + "!=" + value, on.apply(x -> x != value));
            case 5 -> new Case(column + ":.." + value, on.apply(x -> x <= value));
            case 6 ->
                new Case(
                        "weight:" + weight,
                        entry -> link(entry).weights().weights().contains(weight));
            case 7 ->
                new Case(
                        "unit:false",
                        entry -> entry.part(BasisSummary.class) == null
                                ? null
                                : !entry.as(BasisSummary.class).unitCoefficients());
            case 8 ->
                new Case(
                        "torsion:\"" + link(sample).torsion().group() + "\"",
                        entry -> link(entry)
                                .torsion()
                                .summands()
                                .equals(link(sample).torsion().summands()));
            default ->
                new Case(
                        "[" + link(sample).weights().join(",") + "]",
                        entry -> link(entry).equals(link(sample)));
        };
    }

    @Test
    void everyColumnComesBackFromTheIndexAsItWentIn() {
        Table table = snapshot.search(Query.everything(), SortOrder.NATURAL).table(COLUMNS.all());
        for (int row = 0; row < ENTRIES.size(); row++) {
            for (int c = 0; c < COLUMNS.all().size(); c++) {
                assertThat(table.rows().get(row).value(c))
                        .isEqualTo(COLUMNS.all().get(c).read(ENTRIES.get(row)));
            }
        }
    }

    @Test
    void theLongestQueryRuns() {
        String weights =
                IntStream.range(7, 1000).mapToObj(Integer::toString).collect(Collectors.joining(",", "weight:", ""));
        assertThat(snapshot.count(QueryParser.parse(COLUMNS, weights)))
                .isEqualTo(snapshot.count(QueryParser.parse(COLUMNS, "w5>6")));
    }

    private static Link link(Entry entry) {
        return entry.as(LinkEntry.class).link();
    }
}
