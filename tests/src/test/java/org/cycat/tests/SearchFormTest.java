package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The search page in Chromium, on a few threefolds. */
@Tag("slow")
class SearchFormTest {
    @TempDir
    static Path folder;

    private static Server server;
    private static Browser browser;

    @BeforeAll
    static void start() {
        try (Catalog catalog = Catalog.open(folder.resolve("data"), Schema.STANDARD)) {
            catalog.links().addAll(WeightedFamily.CY3, ReliabilityTest.threefolds());
        }
        server = new Server(folder.resolve("data"), "--only", "links");
        browser = new Browser(server.url(), folder);
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
        server.close();
    }

    @BeforeEach
    void desktop() {
        browser.emulate(1280, 900, "light", true);
    }

    private static void fill(String h11, String rest) {
        browser.open("/cy3");
        browser.find("#by-column summary").click();
        browser.find("[name='f.h11']").sendKeys(h11);
        browser.find("#rest").sendKeys(rest);
    }

    @ParameterizedTest
    @CsvSource({
        "2, degree:8 OR degree:5, h11:2 (degree:8 OR degree:5)",
        "2, (degree:8) | (degree:5), h11:2 (degree:8 OR degree:5)",
        "2 or h11:1, degree:8, (h11:2 OR h11:1) degree:8"
    })
    void bothButtonsAndTheTextOfTheBoxKeepAlternativesTogether(String h11, String rest, String query) {
        for (String button : new String[] {"#box button", "#fields button"}) {
            fill(h11, rest);
            assertThat(server.json("/api/v1/cy3?q=" + Server.encode(browser.value("#q")))
                            .get("total")
                            .asInt())
                    .isOne();
            browser.follow(button);
            assertThat(browser.address()).isEqualTo("/cy3?q=" + query);
            assertThat(browser.find("#count").getText()).startsWith("1 entry");
        }
    }

    @Test
    void theLowerButtonSendsTheBoxIfThatWasEditedLast() {
        fill("2", "");
        browser.find("#q").sendKeys(" degree:8");
        browser.follow("#fields button");
        assertThat(browser.address()).isEqualTo("/cy3?q=h11:2 degree:8");
    }

    @Test
    void afterBackTheButtonsStillAgree() {
        fill("2", "degree:8 OR degree:5");
        browser.follow("#fields button");
        browser.evaluate("history.back()");
        browser.await(
                () -> browser.address().equals("/cy3") && !browser.value("#q").isEmpty());
        browser.follow("#box button");
        assertThat(browser.address()).isEqualTo("/cy3?q=h11:2 (degree:8 OR degree:5)");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMistakeInOneFieldCannotBeCompletedByAnotherAndNothingTypedIsLost(boolean scripts) throws IOException {
        browser.emulate(390, 1600, "light", scripts);
        fill("1..", "5");
        browser.follow(scripts ? "#box button" : "#fields button");
        assertThat(browser.find(".mistake").getText()).contains("A number needs a column's name");
        assertThat(browser.value("[name='f.h11']")).isEqualTo("1..");
        assertThat(browser.find("#rest").isDisplayed()).isTrue();
        browser.screenshot("field-mistake");
    }

    @Test
    void strayNumbersAreAMistakeAndAnEmptyAnswerSaysHowItWasRead() throws IOException {
        browser.open("/cy3?q=h11:1+2+3");
        assertThat(browser.find(".mistake").getText()).contains("If this belongs to h11", "h11:1,2,3");
        browser.screenshot("stray-numbers");
        browser.open("/cy3?q=h11:1+2,3,4,5,6");
        assertThat(browser.texts(".note")).containsExactly("Read as: h11:1 (2,3,4,5,6)");
        browser.open("/cy3?q=milnor:82,668");
        assertThat(browser.find(".note").getText()).contains("write thousands without one");
    }

    @Test
    void aConjecturalGroupIsMarkedAndSoIsASearchThatRestsOnIt() throws IOException {
        browser.emulate(390, 900, "light", true);
        browser.open("/cy3?q=torsion:Z/5,Z/101&columns=torsion");
        assertThat(browser.texts("#results td")).containsExactly("ℤ/5", "ℤ/101 conjectural");
        assertThat(browser.find("#count").getText())
                .contains("conjectural torsion for 1")
                .doesNotContain("complete");
        browser.screenshot("conjectural");
        browser.followText("Plot these");
        assertThat(browser.find(".note").getText()).contains("conjectural torsion for 1");
        browser.screenshot("conjectural-statistics");
        browser.emulate(1280, 2200, "light", true);
        browser.open("/cy3/16-17-20-21-27");
        assertThat(browser.find("main").getText()).contains("ℤ/101 conjectural", "own torsion is conjectural");
        browser.screenshot("conjectural-entry");
        assertThat(server.json("/api/v1/cy3?q=torsion:Z/101&columns=torsion").toString())
                .contains("\"torsion_proved\":false", "conjectural torsion for 1");
    }
}
