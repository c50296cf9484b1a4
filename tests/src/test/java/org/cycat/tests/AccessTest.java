package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cycat.tests.TokenTest.SAVE;
import static org.cycat.tests.TokenTest.assertOnlyTheTokenWrites;
import static org.cycat.tests.TokenTest.status;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who may write, from a browser and behind nginx. One server has no options, and one has a public URL. */
@Tag("slow")
class AccessTest {
    @TempDir
    static Path folder;

    @TempDir
    Path scratch;

    private static int publicPort;
    private static Server plain;
    private static Server declared;
    private static Browser browser;

    @BeforeAll
    static void start() throws IOException {
        publicPort = Nginx.freePort();
        plain = new Server(folder, "--only", "links");
        declared = new Server(folder, "--only", "links", "--public-url", Nginx.url(publicPort));
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
        plain.close();
        declared.close();
    }

    private static Browser freshBrowser() {
        if (browser == null) {
            browser = new Browser(plain.url(), folder);
        }
        browser.forgetCookies();
        browser.emulate(1280, 900, "light", true);
        return browser;
    }

    @ParameterizedTest
    @CsvSource({
        "false, ''",
        "false, proxy_http_version 1.1;",
        "true, ''",
        "true, proxy_http_version 1.1;",
        "true, proxy_http_version 1.1; proxy_set_header Host $http_host;"
    })
    void behindNginxOnlyTheTokenWrites(boolean publicUrl, String directives) throws IOException {
        Server server = publicUrl ? declared : plain;
        try (Nginx nginx = new Nginx(scratch, publicPort, server, directives)) {
            assertOnlyTheTokenWrites(server, nginx.url());
        }
    }

    @Test
    void aVisitorCannotChooseTheAddressByWhichItIsCounted() throws IOException {
        try (Server server = new Server(folder, "--only", "links", "--public-url", Nginx.url(publicPort));
                Nginx nginx = new Nginx(scratch, publicPort, server, "")) {
            URI link = URI.create(nginx.url() + "/api/v1/link?weights=1,1,1");
            assertThat(IntStream.range(0, 130)
                            .map(k -> status(HttpRequest.newBuilder(link).header("X-Forwarded-For", "192.0.2." + k))))
                    .startsWith(200)
                    .contains(429);
            assertThat(status(Server.form(server.visit("/sign-in"), "token=" + server.token())))
                    .as("visitors cannot keep a keeper from signing in")
                    .isEqualTo(303);
        }
    }

    private static void computeAndSave(String site) {
        browser.open(site + "/groebner?weights=1,1,2");
        browser.follow("#compute button");
        browser.follow("[value=save]");
    }

    private static String path() {
        return (String) browser.evaluate("location.pathname");
    }

    @Test
    void thePrintedLinkSignsInThroughNginxAndLeavesTheTokenNowhere() throws IOException {
        try (Nginx nginx = new Nginx(scratch, publicPort, declared, "")) {
            freshBrowser().signIn(declared);
            assertThat(browser.evaluate("location.href")).isEqualTo(nginx.url() + "/");
            computeAndSave(nginx.url());
            assertThat(path()).startsWith("/saved/");

            assertThat(List.of(declared.requestLog(), Files.readString(scratch.resolve("access.log"))))
                    .allSatisfy(log -> assertThat(log).contains("POST /sign-in").doesNotContain(declared.token()));
            assertThat(browser.history()).contains("/saved/").doesNotContain(declared.token());
            assertThat(browser.cookies()).isNotEmpty().doesNotContain(declared.token());
        }
    }

    @Test
    void aServerOnAnotherPortGetsTheCookieButCannotWriteWithIt() {
        freshBrowser().signIn(plain);
        String cookies = browser.cookies();
        HttpRequest.Builder read = plain.visit("/api/v1/jobs").header("Cookie", cookies);
        assertThat(status(read)).isEqualTo(200);
        assertThat(status(Server.form(plain.visit(SAVE), "").header("Cookie", cookies)))
                .isEqualTo(403);

        browser.open(declared.signInUrl().replace(Nginx.url(publicPort), declared.url()));
        browser.await(() -> browser.texts("button#account").size() == 1);
        for (Server server : List.of(declared, plain)) {
            computeAndSave(server.url());
            assertThat(path()).as("neither has overwritten the other's cookie").startsWith("/saved/");
        }

        browser.follow("#account");
        assertThat(browser.find("#account").getText()).isEqualTo("Sign in");
        assertThat(status(read)).isEqualTo(403);
    }

    @ParameterizedTest
    @CsvSource({"1280, true", "375, false"})
    void aPageSaysHowToSignInAndThenLeadsBack(int width, boolean scripts) throws IOException {
        freshBrowser().emulate(width, 900, "light", scripts);
        browser.open("/groebner");
        browser.find("#polynomial").sendKeys("x^3 + y^7");
        browser.follow("#compute button");
        browser.screenshot("visitor-" + width);
        browser.follow("#keep a");
        browser.find("[name=token]").sendKeys("wrong");
        browser.follow("#sign-in button");
        assertThat(browser.find(".mistake").getText()).contains("not this catalog’s token");
        assertThat((Long) browser.evaluate("document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(width);
        browser.screenshot("wrong-token-" + width);
        browser.find("[name=token]").sendKeys(scripts ? plain.token() : plain.signInUrl());
        browser.follow("#sign-in button");
        assertThat(browser.value("#polynomial")).isEqualTo("x^3 + y^7");
        browser.follow("#compute button");
        browser.follow("[value=save]");
        assertThat(browser.address()).startsWith("/saved/");

        browser.open("/jobs");
        browser.screenshot("signed-in-" + width);
        browser.forgetCookies();
        browser.find("#bases [name=q]").sendKeys("degree:5");
        browser.follow("#bases button");
        assertThat(browser.find("main").getText()).contains("Nothing was stored", "cycat serve");
        browser.screenshot("refused-" + width);
        browser.back();
        assertThat(browser.address()).isEqualTo("/jobs");
        browser.open("/jobs");
        browser.find("[name=token]").sendKeys(plain.token());
        browser.follow("#sign-in button");
        assertThat(browser.address()).isEqualTo("/jobs");
    }

    @Test
    void aSignedInBrowserUploadsAndWritesFromTheApiPage() throws IOException {
        freshBrowser().signIn(plain);
        browser.open("/jobs");
        browser.find("#import [name=file]")
                .sendKeys(Files.writeString(scratch.resolve("a.txt"), "1 1 1 1 1\n")
                        .toString());
        browser.follow("#import button");
        String job = browser.address().substring("/jobs/".length());

        browser.open("/api");
        String cancel = "[id$=_jobs__id__cancel] ";
        browser.await(() -> !browser.texts(cancel).isEmpty());
        browser.find(cancel + ".opblock-summary-control").click();
        browser.await(() -> !browser.texts(cancel + ".execute").isEmpty());
        browser.find(cancel + ".parameters input").sendKeys(job);
        // The page takes up what was typed a moment later.
        browser.await(() -> {
            browser.find(cancel + ".execute").click();
            return !browser.texts(".live-responses-table").isEmpty();
        });
        browser.await(() -> !browser.texts(".live-responses-table").isEmpty());
        assertThat(browser.find(".live-responses-table").getText()).contains("Import of");
    }
}
