package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

@FullCatalog.Needed
class BrowserTest {
    private static final Map<String, String> PAGES = Map.ofEntries(
            Map.entry("search", "/?q=euler:-6..6&sort=-h11"),
            Map.entry("entry", "/cy3/22-29-49-50-75"),
            Map.entry("large-entry", "/cy3/1-1-12-28-42"),
            Map.entry("computed", "/link?weights=1,1,1,1,2,2"),
            Map.entry("basis", "/cy3/4-11-60-75-90/basis?page=9"),
            Map.entry("statistics", "/cy3/statistics"),
            Map.entry("groebner", "/groebner?weights=1,1,2,2,6"),
            Map.entry("columns", "/columns#nu"),
            Map.entry("about", "/about"),
            Map.entry("api", "/api"),
            Map.entry("predict", "/predict?weights=42,28,12,1,1"),
            Map.entry("models", "/models"),
            Map.entry("formula", "/formula"),
            Map.entry("k3-statistics", "/k3/statistics"),
            Map.entry("fourfolds", "/cy4"),
            Map.entry("cicy", "/cicy/7884"),
            Map.entry("jobs", "/jobs"),
            Map.entry("sign-in", "/sign-in"),
            Map.entry("metrics", "/metrics"));

    @TempDir
    static Path downloads;

    private static Browser browser;

    @BeforeAll
    static void start() {
        browser = new Browser(FullCatalog.site().url(), downloads);
        browser.signIn(FullCatalog.site());
        FullCatalog.withOtherFamilies();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void desktop() {
        browser.emulate(1280, 900, "light", true);
    }

    @AfterEach
    void theConsoleIsClean() {
        assertThat(browser.complaints()).isEmpty();
    }

    private static void search(String query) {
        browser.open("/");
        browser.leaveBy(() -> browser.find("#q").sendKeys(query, Keys.ENTER));
    }

    private static String total(String query) {
        return FullCatalog.site()
                .json("/api/v1/cy3?q=" + Server.encode(query))
                .get("total")
                .asText();
    }

    private static String downloaded(String name) throws IOException {
        browser.await(() -> downloads.resolve(name).toFile().length() > 0);
        return Files.readString(downloads.resolve(name));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void searchRefineSortAndOpen(boolean scripts) {
        browser.emulate(1280, 900, "light", scripts);
        search("χ = −6 .. 6");
        assertThat(browser.find("#count").getText())
                .startsWith(total("euler:-6..6") + " entries")
                .contains("This list is complete.");

        browser.follow("[data-facet=w1] li a");
        assertThat(browser.value("#q")).isEqualTo("euler:-6..6 w1:1");
        browser.find("#by-column summary").click();
        assertThat(browser.value("[name='f.euler']")).isEqualTo("-6..6");
        browser.find("[name='f.nu']").sendKeys("37");
        assertThat(browser.value("#q")).isEqualTo(scripts ? "euler:-6..6 nu:37 w1:1" : "euler:-6..6 w1:1");
        browser.follow("#fields button");
        assertThat(browser.address()).isEqualTo("/cy3?q=euler:-6..6 nu:37 w1:1");

        browser.follow("[aria-label='Sort by groebner_length']");
        browser.follow("[aria-label='Sort by groebner_length']");
        assertThat(browser.texts("#results tbody tr:first-child td"))
                .startsWith("(1, 41, 252, 588, 882)")
                .endsWith("7299");
        browser.follow("#results tbody a");
        assertThat(browser.find("h1").getText()).isEqualTo("ℙ(1, 41, 252, 588, 882)[1764]");
    }

    @Test
    void pagesRunToTheVeryEndWithTheChosenColumns() throws IOException {
        browser.open("/");
        browser.find("#choose-columns summary").click();
        browser.find("[name=columns][value=torsion]").click();
        browser.screenshot("choose-columns");
        browser.follow("#choose-columns button");
        browser.followText("152");
        assertThat(browser.find("#count").getText()).contains("7551–7555");
        assertThat(browser.texts("#results thead .name")).contains("torsion");
        assertThat(browser.texts("#results tbody tr:last-child td")).contains("3486");
        browser.followText("Random entry");
        assertThat(browser.address()).matches("/cy3/\\d+(-\\d+){4}");
    }

    @Test
    void aWeightSystemLeadsToItsEntryItsComputedPageOrTheReasonItHasNone() {
        search("P(75, 22, 49, 29, 50)");
        assertThat(browser.address()).isEqualTo("/cy3/22-29-49-50-75");
        assertThat(browser.texts(".diamond div:nth-child(4) span")).containsExactly("1", "2", "2", "1");
        assertThat(browser.texts("#homology dd")).containsExactly("ℤ", "ℤ6 ⊕ ℤ/75", "ℤ6", "ℤ");
        assertThat(browser.texts(".related a")).contains("ℙ(1, 1, 2, 2, 2)[8]");
        search("1 1 1 3");
        assertThat(browser.find(".lead").getText()).startsWith("A K3 surface of degree 6");
        search("1,1,1,1,7");
        assertThat(browser.find(".mistake").getText()).contains("admit no link");
        assertThat(browser.complaints()).singleElement().asString().contains("404");
    }

    @Test
    void aPredictionIsShownAndThenTheTruthBesideIt() throws IOException {
        browser.open("/predict");
        browser.find("[name=weights]").sendKeys("1 1 12 28 42");
        browser.follow("#ask button");
        assertThat(browser.texts("#exact dd")).contains("491", "37");
        assertThat(browser.texts("#predicted td.predicted").get(0)).startsWith("≈ 1");
        assertThat(browser.texts("#predicted td b")).isEmpty();
        browser.follow("#truth button");
        browser.screenshot("truth");
        assertThat(browser.texts("#predicted td b").get(0)).isEqualTo("1824");
        browser.open("/models");
        assertThat(browser.texts("#table1 tbody tr:nth-child(4) b")).containsExactly("1824", "491");
        assertThat(browser.texts("#table1 tbody tr:nth-child(4) .predicted")).contains("1879", "299", "476");
    }

    @Test
    void aFormulaIsFoundAmongTheEntriesOfASearch() throws IOException {
        browser.open("/cy3/statistics?q=degree:..30");
        browser.followText("Look for a formula among them.");
        browser.choose("#target", "b3");
        browser.find("#using").sendKeys("sasaki_h21");
        browser.find("#candidates").sendKeys("5000");
        browser.follow("#compute button");
        browser.screenshot("formulas");
        assertThat(browser.find("#answer tbody tr:last-child").getText()).contains("2*", "holds for every entry");
    }

    @Test
    void theSnippetsRecomputeTheBasis() {
        browser.open("/cy3/22-29-49-50-75");
        assertThat(Outside.singular(
                        (String) browser.evaluate("document.querySelectorAll('.snippet code')[0].textContent")))
                .isEqualTo("209\n");
        assertThat(Outside.macaulay2(
                        (String) browser.evaluate("document.querySelectorAll('.snippet code')[1].textContent")))
                .isEqualTo("209\n");
        browser.followText("Read the basis");
        browser.followText("11");
        assertThat(browser.texts(".elements tbody td:first-child")).hasSize(9).endsWith("209");
    }

    @Test
    void anErrorPointsAtThePlaceAndItsExampleWorks() throws IOException {
        search("nu:27 eulr:6");
        assertThat(browser.find(".mistake").getText()).contains("Did you mean euler?");
        assertThat(browser.find("mark").getText()).isEqualTo("eulr:6");
        assertThat(browser.value("#q")).isEqualTo("nu:27 eulr:6");
        assertThat(browser.complaints()).singleElement().asString().contains("400");
        browser.find("#by-column summary").click();
        browser.screenshot("error");
        browser.follow(".mistake a");
        assertThat(browser.texts("#results tbody tr")).isNotEmpty();
    }

    @Test
    void barsAndPointsLeadToExactlyTheirEntries() throws IOException {
        search("euler:-6,6");
        browser.followText("Plot these");
        browser.leaveBy(() -> browser.choose("[name=x]", "nu"));
        browser.leaveBy(() -> browser.choose("[name=y]", "count"));
        browser.find("#chosen figcaption a").click();
        assertThat(downloaded("cy3-nu.svg")).startsWith("<svg xmlns=").contains("<rect");
        String hint = (String) browser.evaluate("document.querySelector('#chosen rect title').textContent");
        browser.follow("#chosen rect");
        assertThat(hint).endsWith(", " + browser.find("#count b").getText());

        browser.open("/cy3/statistics?x=degree&y=milnor&logx=true&logy=true");
        browser.screenshot("logarithmic");
        assertThat(browser.texts("#conjecture dd")).containsExactly("4202", "3353", "0");
        assertThat(browser.texts("#correlations td:nth-child(3)"))
                .first()
                .asString()
                .startsWith("0.99");
        browser.open("/cy3/plot.svg?q=degree:..7&x=h21&y=milnor");
        assertThat(browser.evaluate("document.querySelector('parsererror')")).isNull();
        // The dots come in no particular order.
        String quintic = "a[href$='/1-1-1-1-1'] circle";
        assertThat((String) browser.evaluate("document.querySelector(\"" + quintic + "\").textContent"))
                .startsWith("h21:101 milnor:1024,");
        browser.follow(quintic);
        assertThat(browser.address()).isEqualTo("/cy3/1-1-1-1-1");
    }

    @Test
    void aDownloadIsExactlyTheSearchAndSoIsTheCommandBesideIt() throws IOException {
        browser.open("/cy3?q=degree:..7&sort=-h21&columns=label,h21");
        browser.find("#download summary").click();
        browser.screenshot("download");
        String command =
                browser.find("#download code").getText().replaceFirst("cycat", "\"\\$0\"") + " --limit 2 --data \"$1\"";
        browser.find("[name=limit]").sendKeys("2");
        browser.find("#download form button").click();
        assertThat(downloaded("cycat-cy3.csv"))
                .isEqualTo("label,h21\n1-1-1-1-3,122\n1-1-1-1-2,103\n")
                .isEqualTo(Run.of(
                                "sh",
                                "-c",
                                command,
                                Run.LAUNCHER,
                                FullCatalog.site().folder())
                        .out());
    }

    @Test
    void aPolynomialIsComputedDownloadedAndSaved() throws IOException {
        browser.open("/groebner");
        browser.find("#polynomial").sendKeys("x^{4} + y^{4} + z^{4} + \\frac{5}{2} x^2 y z + x y");
        browser.follow("#compute button");
        assertThat(browser.find(".mistake").getText()).contains("the term x*y");
        assertThat(browser.complaints()).singleElement().asString().contains("400");
        browser.find("#polynomial").sendKeys("^3");
        browser.find("#field").sendKeys("Q");
        browser.find("#reduce").sendKeys("x^6");
        browser.follow("#compute button");
        assertThat(browser.find("#answer").getText())
                .contains("The singularity is isolated", "Checked, not proved", "normal form");
        browser.screenshot("answer");
        browser.find("[value=download]").click();
        assertThat(Outside.singular(downloaded("1-1-1.sing") + "vdim(G);")).isEqualTo("27\n");
        browser.follow("[value=save]");
        assertThat(browser.address()).startsWith("/saved/");
    }

    @Test
    void aFormStartsATrainingAndFollowsItToItsCheckpoint() throws IOException {
        browser.open("/cy3/1-1-1-1-4");
        assertThat(browser.value("#train [name=geometry]")).isEqualTo("1-1-1-1-4");
        browser.open("/metrics?geometry=1-1-1-1-4");
        browser.find("#train [name=recipe]").sendKeys(Run.isThorough() ? "best" : "fs");
        browser.find("#train [name=seconds]").clear();
        browser.find("#train [name=seconds]").sendKeys("3");
        browser.follow("#train button");
        assertThat(browser.address()).startsWith("/jobs/");
        browser.screenshot("training");
        browser.await(() -> browser.evaluate("document.getElementById('next')") != null);
        browser.follow("#next");
        browser.await(() -> browser.texts(".picture").size() == 2);
        assertThat(browser.find("#measures").getText()).contains("exactly 2");
    }

    @Test
    void aFourfoldsPageComputesAndStoresItsBasis() throws IOException {
        browser.open("/cy4/" + SmallCatalog.CHEAP_FOURFOLD);
        browser.follow("#store button");
        browser.await(() -> browser.evaluate("document.getElementById('next')") != null);
        browser.screenshot("job");
        assertThat(browser.find("#summary").getText()).contains("1 of the 1 matches");
        browser.follow("#next");
        assertThat(browser.texts(".facts dt")).anyMatch(name -> name.contains("groebner_length"));
    }

    @Test
    void theApiPageRunsARequest() {
        browser.open("/api");
        browser.await(() -> !browser.texts(".opblock-summary").isEmpty());
        browser.find(".opblock-summary-control").click();
        browser.await(() -> !browser.texts(".execute").isEmpty());
        browser.find(".execute").click();
        browser.await(() -> browser.texts(".live-responses-table pre").stream()
                .anyMatch(body -> body.contains("\"total\": " + total("euler:-6,6"))));
    }

    @Test
    void theKeyboardReachesTheSearchBox() {
        browser.open("/");
        browser.find("body").sendKeys("/");
        assertThat(browser.evaluate("document.activeElement.id")).isEqualTo("q");
    }

    @ParameterizedTest
    @CsvSource({"1280, light", "1280, dark", "375, light"})
    void everyPageFitsAndLoadsNothingFromElsewhere(int width, String scheme) throws IOException {
        browser.emulate(width, width > 400 ? 900 : 1400, scheme, true);
        Map<String, String> pages = new HashMap<>(PAGES);
        // The colours change no layout, so two pages are enough to look at them.
        pages.keySet().removeIf(name -> scheme.equals("dark") && !Run.isThorough() && !name.equals("predict"));
        pages.put("metric", "/metrics/" + MetricTest.id());
        for (Map.Entry<String, String> page : pages.entrySet()) {
            browser.open(page.getValue());
            browser.screenshot(page.getKey() + "-" + width + "-" + scheme);
            assertThat((Long) browser.evaluate("document.documentElement.scrollWidth"))
                    .as(page.getKey())
                    .isLessThanOrEqualTo(width);
            assertThat(browser.evaluate(
                            "performance.getEntriesByType('resource').every(r => r.name.startsWith(location.origin))"))
                    .isEqualTo(true);
        }
    }
}
