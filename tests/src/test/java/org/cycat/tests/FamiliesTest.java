package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The families other than the threefolds, on the same code. */
class FamiliesTest {
    private final Server site = SmallCatalog.site();

    @Test
    @FullCatalog.Needed
    void k3SurfacesComeWithTheDefaultBuildAndHaveBasesAndPredictions() {
        Server full = FullCatalog.site();
        JsonNode page = full.json("/api/v1/k3?q=groebner_length:1..&sort=-sasaki_h11&limit=1");
        assertThat(page.get("total").asInt()).isEqualTo(95);
        assertThat(page.get("complete").asBoolean()).isTrue();
        assertThat(full.text("/api/v1/k3/1-1-4-6/basis?format=singular"))
                .isEqualTo(
                        Run.cycat("groebner", "1,1,4,6", "--format", "singular").out());
        assertThat(full.json("/api/v1/predict?weights=1,1,4,6")
                        .at("/predicted/groebner_length/high")
                        .asInt())
                .isPositive();
        assertThat(full.json("/api/v1/models?family=k3").findValues("published"))
                .hasSize(4)
                .allMatch(JsonNode::isEmpty);
    }

    @ParameterizedTest
    @ValueSource(strings = {"k3", "cy4", "cicy"})
    void everyFamilyHasItsPagesDownloadsAndCursors(String family) {
        List<String> exported = site.text("/api/v1/" + family + "/export?columns=label&sort=-euler")
                .lines()
                .skip(1)
                .toList();
        List<String> paged = new ArrayList<>();
        for (JsonNode page = null; page == null || !page.get("next").isNull(); ) {
            page = site.json("/api/v1/" + family + "?sort=-euler&limit=3&cursor="
                    + (page == null ? "" : page.get("next").asText()));
            paged.addAll(page.findValuesAsText("label"));
        }
        assertThat(paged).hasSizeGreaterThan(3).isEqualTo(exported);

        for (String path : List.of(
                "/F",
                "/F?columns=all&q=euler:..9999",
                "/F/statistics",
                "/F/plot.svg",
                "/F/" + paged.get(0),
                "/columns?family=F",
                "/formula?family=F",
                "/api/v1/F/" + paged.get(0))) {
            assertThat(site.text(path.replace("F", family))).isNotEmpty();
        }
        for (String format : List.of("json", "sage", "mathematica", "macaulay2", "latex", "table")) {
            assertThat(site.text("/api/v1/" + family + "/export?columns=all&format=" + format))
                    .contains(paged.get(0));
        }
    }

    @Test
    void aPartOfTheFourfoldsIsNeverShownAsTheWhole() {
        assertThat(site.json("/api/v1/cy4?q=h11:1").get("complete").asBoolean()).isFalse();
        assertThat(site.text("/cy4")).doesNotContain("This list is complete");
        assertThat(Run.cycat("search", "--family", "cy4", "--data", site.folder())
                        .err())
                .contains("Incomplete");
        assertThat(site.get("/api/v1/cy4/export?format=bundle").body()).contains("needs the whole family");
        assertThat(site.get("/api/v1/cy4/export?format=bases").body()).contains("not computed");
        assertThat(site.get("/api/v1/cy4/1-1-1-1-1-2").body()).contains("cycat build --family cy4");
        assertThat(site.text("/cy4/1-1-1-1-1-2")).contains("computed for you");

        JsonNode largest = site.json("/api/v1/cy4/1805-1806-151662-931638-2173822-3260733");
        assertThat(largest.get("groebner_length").isNull()).isTrue();
        assertThat(largest.at("/predicted/warning").asText()).isNotEmpty();
    }

    @Test
    void aCicySaysWhatIsImportedAndAProductHasNoHodgeNumbers() {
        JsonNode bicubic = site.json("/api/v1/cicy/7884");
        assertThat(bicubic.get("c2").toString()).isEqualTo("[36,36]");
        assertThat(bicubic.get("intersections").asText()).isEqualTo("1,1,2:3 1,2,2:3");
        assertThat(bicubic.at("/provenance/imported_from").asText()).startsWith("families.csv, SHA-256 ");
        assertThat(site.text("/cicy/7862")).contains("(ℙ¹)⁴");
        assertThat(site.json("/api/v1/cicy?q=product:true").at("/results/0/h11").isNull())
                .isTrue();
        assertThat(site.json("/api/v1/cicy?q=" + Server.encode("NOT h11:1")).findValuesAsText("label"))
                .containsExactly("7862", "7884");
        assertThat(site.get("/api/v1/cicy/export?format=palp").statusCode()).isEqualTo(400);
    }
}
