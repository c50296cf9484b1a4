package org.cycat.catalog.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cycat.catalog.Schema;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.family.cicy.CicyFamily;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.Choices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryParserTest {
    private static Query parse(String text) {
        return QueryParser.parse(Schema.STANDARD.columns(WeightedFamily.CY3), text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "75 22, 49 29 50 | (22,29,49,50,75)",
                "P(1,1,2,2,6) | (1,1,2,2,6)",
                "ℙ(2, 2, 4, 4, 12)[24] | (1,1,2,2,6)",
                "6-2-2-1-1 | (1,1,2,2,6)",
                "weights = [1,1,2,2,6] | (1,1,2,2,6)",
                "label:6-2-2-1-1,1-1-1-1-1 | label:1-1-2-2-6,1-1-1-1-1",
                "NU = 27 , 35 | nu:27,35",
                "ν:27 CN:27 χ=−6 Chi:6 µ>5 mu<=7 | nu:27 nu:27 euler:-6 euler:6 milnor:6.. milnor:..7",
                "euler:-6..6 | euler:-6..6",
                "euler: -6 .. 6 | euler:-6..6",
                "euler:−6–6 | euler:-6..6",
                "euler:-6--2 | euler:-6..-2",
                "euler:±6 | euler:-6,6",
                "h11:8- h21:2-10 | h11:8.. h21:2..10",
                "h11 : 2 - 10 | h11:2..10",
                "h11:2.. 10 | h11:2..10",
                "degree:..100,200.. | degree:..100,200..",
                "sasaki_h21 ≥ 400 | sasaki_h21:400..",
                "h11:>5 | h11:6..",
                "w5:40.. 1,1,12,28,42 | w5:40.. (1,1,12,28,42)",
                "weight:7, nu:1 | weight:7 nu:1",
                "(nu:1 or nu:25) and not h11:1 | (nu:1 OR nu:25) NOT h11:1",
                "nu!=1 h11:1 OR h11:2 | (NOT nu:1 h11:1) OR h11:2",
                "nu:1, 25 h11: 1 | nu:1,25 h11:1",
                "nu:27 22,29,49,50,75 | nu:27 (22,29,49,50,75)",
                "h11:1 (2 3 4 5 6) | h11:1 (2,3,4,5,6)",
                "torsion:Z/12 + Z/2, Z/2 x Z/3 nu:1 | torsion:\"Z/12 + Z/2\",Z/6 nu:1",
                "torsion:\"Z/101 (conjectural)\" | torsion:Z/101",
                "(torsion:Z/5) | torsion:Z/5",
                "torsion:(Z/2)^3 | torsion:\"(Z/2)^3\"",
                "torsion:Z_5,z5,ℤ/5ℤ,trivial | torsion:Z/5,Z/5,Z/5,0",
                "torsion:\"Z/2 ⊕ Z_3 ⊕ Z/4^2\" | torsion:\"Z/12 + Z/4 + Z/2\"",
                "label:\"1,1,1,2,1\" | label:1-1-1-1-2",
                "unit_coefficients:No | unit_coefficients:false"
            })
    void forgivesHowPeopleType(String typed, String meaning) {
        assertThat(parse(typed)).hasToString(meaning);
        assertThat(parse(meaning)).isEqualTo(parse(typed));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "nu:1 eulr:6 | 5 | Unknown column 'eulr'. Did you mean euler?",
                "sasaki:1 | 0 | Unknown column 'sasaki'. Did you mean sasaki_h30?",
                "nu:abc | 3 | The column nu takes whole numbers.",
                "nu:1.5 | 3 | The column nu takes whole numbers.",
                "degree:1e3 | 7 | The column degree takes whole numbers.",
                "mu>10⁵ | 3 | The column milnor takes whole numbers.",
                "mu:1,024 | 5 | A comma separates values, so write numbers without one and without leading zeros.",
                "torsion:Q | 8 | 'Q' is not a finite abelian group.",
                "h11: | 4 | The column h11 takes whole numbers.",
                "h11 5 | 4 | Expected :, =, <, > or != after h11.",
                "h11:10..2 | 4 | This range of h11 runs backwards.",
                "(nu:1 | 5 | A closing bracket is missing.",
                "nu:1) | 4 | This bracket was never opened.",
                "nu:1 OR | 7 | Expected a condition or a weight system.",
                "27 | 0 | A number needs a column's name before it.",
                "1,0,2,2,6 | 0 | A weight must be positive, but got zero.",
                "1,-1,2,2,6 | 0 | A weight must be positive, but got the negative number -1.",
                "unit:3 | 5 | The column unit_coefficients is true or false.",
                "polynomial:z1 | 0 | The column polynomial can be shown, but not searched.",
                "mu:99999999999999999999 | 3 | '99999999999999999999' is too large for milnor."
            })
    void pointsAtTheMistakeAndShowsAQueryThatWorks(String typed, int position, String problem) {
        assertThatThrownBy(() -> parse(typed)).isInstanceOfSatisfying(QueryException.class, mistake -> {
            assertThat(mistake.problem()).isEqualTo(problem);
            assertThat(mistake.position()).isEqualTo(position);
            assertThat(parse(mistake.example())).isNotEqualTo(Query.everything());
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "cy3 | h11:1 2 3 | If this belongs to h11",
                "cy3 | h11:1 2,3 | If this belongs to h11",
                "cy3 | h11:1 2 3 4 5 6 | If this belongs to h11",
                "cy3 | h11:1;2;3;4;5;6 | If this belongs to h11",
                "cy3 | h11>1,2,3,4,5,6 | If this belongs to h11",
                "cy3 | h11:1 10-20 | If this belongs to h11",
                "k3 | w1:1 2 3 4 5 | If this belongs to w1",
                "cy3 | h11:1 OR 2 3 | a weight system of this family has 5",
                "cy3 | h11:1 (2,3) | a weight system of this family has 5",
                "cy3 | 1 2 h11:1 | a weight system of this family has 5",
                "cy3 | w:1,2,3 | a weight system of this family has 5",
                "cy3 | label:1-1-1-1 | a weight system of this family has 5",
                "cy3 | euler:-200 -168 | another value or the end of a range",
                "cy3 | euler:6 -6 | another value or the end of a range",
                "cy3 | torsion:\"Z/2 3\" | write each order as one number",
                "cy3 | torsion:\"Z_{2^3}\" | write each order as one number",
                "cicy | h11:1 2 | If this belongs to h11",
                "cicy | h11:1 OR 2 | If this belongs to h11",
                "cicy | 7884 7890 | If this belongs to label"
            })
    void aStrayNumberIsNeverReadAsSomethingElse(String family, String typed, String problem) {
        Columns columns = Schema.STANDARD.columns(Choices.parse("family", family, Schema.STANDARD.families()));
        assertThatThrownBy(() -> QueryParser.parse(columns, typed))
                .isInstanceOf(QueryException.class)
                .hasMessageContaining(problem);
    }

    @Test
    void numbersAloneAreStillAQuery() {
        assertThat(parse("1 2 3")).hasToString("(1,2,3)");
        assertThat(QueryParser.parse(Schema.STANDARD.columns(CicyFamily.CICY), "7884 OR 7890 h11:1"))
                .hasToString("label:7884 OR (label:7890 h11:1)");
    }

    @Test
    void anArgumentKeepsItsAlternativesTogether() {
        Columns columns = Schema.STANDARD.columns(WeightedFamily.CY3);
        assertThat(QueryParser.join(columns, List.of("h11:2", "nu:1 OR nu:25"))).isEqualTo("h11:2 (nu:1 OR nu:25)");
        assertThat(QueryParser.join(columns, List.of("h11:2", "nu:1", "OR", "nu:25")))
                .isEqualTo("h11:2 nu:1 OR nu:25");
    }

    @Test
    void refusesWhatIsPastItsLimits() {
        assertThatThrownBy(() -> parse("(".repeat(2000) + "nu:1")).hasMessageContaining("nested deeper than the limit");
        assertThatThrownBy(() -> parse("nu:1 ".repeat(1000))).hasMessageContaining("the limit is 4000");
    }

    @Property(seed = "1", tries = 5000)
    void anyTextGivesAQueryThatPrintsBackOrAClearError(@ForAll long seed) {
        Random random = new Random(seed);
        String[] pieces =
                "nu h11 weight label torsion unit w : : = < ! , .. - ( ) [ ] \" 1 2 27 OR NOT Z/5 _ _ _".split(" ", -1);
        String text = random.ints(random.nextInt(10), 0, pieces.length)
                .mapToObj(k -> pieces[k])
                .collect(Collectors.joining())
                .replace('_', ' ');
        Query query;
        try {
            query = parse(text);
        } catch (QueryException mistake) {
            assertThat(mistake.position()).isBetween(0, mistake.query().length());
            return;
        }
        assertThat(parse(query.toString())).isEqualTo(query);
    }

    @Test
    void noNameMeansTwoColumns() {
        assertThat(Schema.STANDARD.columns(WeightedFamily.CY3).all().stream()
                        .flatMap(column -> Stream.concat(Stream.of(column.name()), column.aliases().stream())))
                .doesNotHaveDuplicates();
    }

    @Test
    void aQueryOnARealColumnPrintsAsTextThatParsesBackToIt() {
        for (String text :
                List.of("best_sigma<5e-3", "best_sigma:0.001..0.05", "best_sigma>=1E-5 nu:27", "best_sigma>0")) {
            Query query = parse(text);
            assertThat(parse(query.toString())).isEqualTo(query);
        }
    }
}
