package org.cycat.fill.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.cycat.catalog.Schema;
import org.cycat.catalog.column.Column;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeadingsTest {
    private static String name(String heading) {
        return Headings.names(List.of(heading)).get(0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "h11 @ h^{1,1}; h11_CY; H_{11}; h¹¹; h₁₁; h^{1, 1}(X); CY h11; \\(h^{1,1}\\); $h^{1,1}_{\\mathrm{CY}}$",
                "h21 @ $h^{2,1}$; h^{1,2}; h2,1; h_2_1; Calabi–Yau h21; $h_{\\rm CY}^{2,1}$",
                "sasaki_h21 @ h21_S; $h^{2,1}_S$; h_S^{2,1}; Sasakian h^{2,1}; h21 (link); Sasakian Hodge number h12",
                "euler @ χ; $\\chi$; Euler characteristic; euler_char; chi_CY; χ(X)",
                "milnor @ milnor_number; Milnor number μ; µ; \\mu",
                "mu_plus @ μ₊; $\\mu_+$; mu+",
                "mu_minus @ μ₋; \\mu_{-}",
                "nu @ ν; CN invariant; Crowley–Nordström invariant; CNI",
                "b3 @ b_3; $b_{3}$; b3_link",
                "groebner_length @ Gröbner basis length; groebner_basis_length; GB length",
                "degree @ d; $d$; Deg"
            })
    void aColumnIsKnownHoweverItIsWritten(String column, String headings) {
        assertThat(headings.split("; "))
                .allSatisfy(heading -> assertThat(name(heading)).as(heading).isEqualTo(column));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-χ",
                "χ/2",
                "|χ|",
                "\\chi^2",
                "log μ",
                "h^{1,1}_-",
                "h^{1,1}_+",
                "\\tilde{h}^{1,1}",
                "h11-h21",
                "b3_CY",
                "euler_link",
                "paper_nu",
                "σ",
                "Hodge numbers"
            })
    void aHeadingThatMayMeanSomethingElseNamesNoColumn(String heading) {
        assertThat(Schema.STANDARD.columns(WeightedFamily.CY3).find(name(heading)))
                .isEmpty();
    }

    @Test
    void theWholeHeaderDecides() {
        assertThat(Headings.names(List.of("h21_CY", "h21", "h11", "χ", "euler")))
                .containsExactly("h21", "h21 (ambiguous: h21 or sasaki_h21)", "h11", "chi", "euler");
    }

    @ParameterizedTest
    @MethodSource("families")
    void theCatalogsOwnNamesStay(Family family) {
        List<String> names =
                Schema.STANDARD.columns(family).all().stream().map(Column::name).toList();
        assertThat(Headings.names(names)).isEqualTo(names);
    }

    @Test
    void aWIsTheWeightsOnlyWhereNothingElseIs() {
        assertThat(Headings.names(List.of("W", "h11"))).containsExactly("weights", "h11");
        assertThat(Headings.names(List.of("w1", "w2", "W")).get(2)).startsWith("w (ambiguous");
        assertThat(Headings.names(List.of("label", "w")).get(1)).startsWith("w (ambiguous");
    }

    static List<Family> families() {
        return Schema.STANDARD.families();
    }
}
