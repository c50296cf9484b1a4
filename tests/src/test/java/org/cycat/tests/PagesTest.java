package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every page and form of the site, on the {@link SmallCatalog}. */
class PagesTest {
    private final SmallCatalog small = SmallCatalog.get();
    private final Server site = small.server();

    private static String target(HttpResponse<String> redirect) {
        assertThat(redirect.statusCode()).as(redirect.body()).isIn(302, 303);
        return redirect.headers().firstValue("Location").orElseThrow();
    }

    private String post(String path, String fields) {
        HttpResponse<String> response = Server.send(site.form(path, fields));
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return response.body();
    }

    /** The query matches that entry alone. */
    @ParameterizedTest
    @CsvSource({
        "cy3, degree:5, 1-1-1-1-1, 1-1-1-1-2, −200, sasaki_h21",
        "k3, degree:4, 1-1-1-1, 1-1-1-3, 'ℙ(1, 1, 1, 1)[4]', sasaki_h11",
        "cy4, degree:6, 1-1-1-1-1-1, 1-1-1-1-2-6, 426, h31",
        "cicy, h11:2, 7884, 7890, −162, polynomials"
    })
    void everyFamilyHasItsPages(String family, String query, String label, String other, String fact, String column) {
        String entry = "/" + family + "/" + label;
        String link = "href=\"" + entry + "\"";
        String otherLink = "href=\"/" + family + "/" + other + "\"";
        assertThat(site.text("/" + family)).contains(link, otherLink);
        assertThat(site.text("/" + family + "?q=" + query)).contains(link).doesNotContain(otherLink);
        assertThat(target(site.get("/" + family + "/random?q=" + query))).isEqualTo(entry);
        assertThat(site.text(entry)).contains(fact, "/api/v1" + entry);
        assertThat(site.text("/" + family + "/statistics")).contains("<svg", "/" + family + "/plot.svg");
        assertThat(site.text("/" + family + "/plot.svg?x=euler&y=h11&q=" + query))
                .contains("<svg", entry);
        assertThat(site.text("/columns?family=" + family)).contains(column);
        assertThat(site.text("/formula?family=" + family)).contains("Look for a formula", column);
    }

    @ParameterizedTest
    @CsvSource({"cy3, 1-1-1-1-1", "k3, 1-1-4-6", "cy4, 1-1-1-1-1-1"})
    void everyFamilyOfWeightsHasItsBasesAndModels(String family, String label) {
        String weights = label.replace('-', ',');
        assertThat(target(site.get("/link?weights=" + weights))).isEqualTo("/" + family + "/" + label);
        assertThat(site.text("/" + family + "/" + label + "/basis"))
                .contains("Gröbner basis for", "/api/v1/" + family + "/" + label + "/basis");
        assertThat(site.text("/link/hilbert.svg?weights=" + weights)).contains("<svg", "</svg>");
        // Only the K3 surfaces have models here.
        assertThat(site.text("/models?family=" + family).contains("/models/plot.svg"))
                .isEqualTo(family.equals("k3"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/ | href=\"/cy3/1-1-1-1-1\"",
                "/about | About this catalog",
                "/api | openapi.json",
                "/link?weights=6,10,15&degree=30 | ℙ(6, 10, 15)[30]",
                "/link/basis.svg?weights=1,1,1,1,1 | </svg>",
                "/groebner?polynomial=x%5E4%2By%5E5 | x^4+y^5",
                "/predict?weights=1,1,4,6 | /k3/1-1-4-6",
                "/models/plot.svg?family=k3&target=groebner_length&model=kernel&ordering=ascending | /predict?weights=",
                "/jobs | A cancelled training",
                "/sign-in | Sign in"
            })
    void aPageShowsWhatItIsFor(String path, String shown) {
        assertThat(site.text(path)).contains(shown);
    }

    @Test
    void whatIsStoredHasItsPage() {
        assertThat(site.text("/saved/" + small.saved())).contains("/api/v1/saved/" + small.saved() + "/basis");
        assertThat(site.text("/jobs/" + small.job())).contains("<h1>A cancelled training</h1>");
        assertThat(site.text("/metrics")).contains("/metrics/" + small.metric());
        assertThat(site.text("/metrics/" + small.metric()))
                .contains("/metrics?geometry=1-1-2-2-6", "has not converged");
        assertThat(site.text("/metrics/plot.svg?curve=sigma&ids=" + small.metric()))
                .contains("</svg>", "σ");
        assertThat(site.text(target(site.get("/favicon.ico")))).contains("<svg");
    }

    @Test
    void formsComputeWhatTheirPagesOnlyAskFor() {
        String sum = "polynomial=" + Server.encode("x^12+y^14");
        assertThat(post("/groebner", sum)).contains(">143<");
        assertThat(site.text("/groebner?" + sum)).doesNotContain(">143<");
        assertThat(post("/formula", "target=euler&using=h11,h21&candidates=10000"))
                .containsPattern("h11 ?- ?h21|h21 ?- ?h11");
        JsonNode length = site.json("/api/v1/k3/1-1-4-6").get("groebner_length");
        assertThat(post("/predict", "weights=1,1,4,6")).contains("<b>" + length + "</b>");
        assertThat(site.text("/predict?weights=1,1,4,6")).doesNotContain("<b>" + length + "</b>");
    }

    @Test
    void aJobIsStartedFromItsFormAndAnotherIsCancelled() {
        String first = target(Server.send(site.form("/jobs/formula", "family=k3&target=milnor&candidates=1000")));
        String second = target(Server.send(site.form("/jobs/formula", "target=h21&candidates=100000000")));
        assertThat(target(Server.send(site.form(second + "/cancel", "")))).isEqualTo(second);
        assertThat(site.json("/api/v1" + second).get("state").asText()).isEqualTo("cancelled");

        JsonNode job = site.awaitJob(Long.parseLong(first.substring("/jobs/".length())));
        assertThat(job.get("state").asText()).as(job.toString()).isEqualTo("done");
        assertThat(job.at("/result/results")).isNotEmpty();
    }

    @Test
    void aRefusedJobComesBackWithItsCauseAndWhatWasTyped() {
        List<JsonNode> before = site.json("/api/v1/jobs").findValues("id");
        HttpResponse<String> response = Server.send(
                site.form("/jobs/training", "geometry=fermat-quintic&epochs=37&seed=" + Server.encode("x\"><b>")));

        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.body())
                .contains("The seed must be a whole number from 0 up, but got 'x\"&gt;&lt;b&gt;'.")
                .contains("name=\"epochs\" value=\"37\"")
                .contains("name=\"seed\" value=\"x&#34;>&lt;b>\"")
                .doesNotContain("\"><b>");
        assertThat(site.json("/api/v1/jobs").findValues("id")).isEqualTo(before);
    }

    @Test
    void signingOutEndsWhatSigningInBegan() {
        String cookie = Server.send(Server.form(site.visit("/sign-in"), "token=" + site.token()))
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow()
                .replaceFirst(";.*", "");
        HttpRequest.Builder read = site.visit("/jobs/" + small.job()).header("Cookie", cookie);
        assertThat(Server.send(read).statusCode()).isEqualTo(200);
        target(Server.send(site.form("/sign-out", "").header("Cookie", cookie)));
        assertThat(Server.send(read).statusCode()).isEqualTo(403);
    }
}
