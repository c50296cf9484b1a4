package org.cycat.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The parts of the protocol that need no long computation. */
class HeadAndMultipartTest {
    private final Server server = SmallCatalog.site();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/ | 200",
                "/?q=1,1,1,1,1 | 302",
                "/cy3/1-1-1-1-7 | 404",
                "/jobs/1 | 403",
                "/static/cycat.css | 200",
                "/api/v1/health | 200",
                "/api/v1/jobs | 403",
                "/api/v1/cy3?q=nu:1 | 200",
                "/api/v1/cy3?q=nu:x | 400",
                "/api/v1/cy3/export | 200",
                "/api/v1/cy3/export?format=bases | 422",
                "/api/v1/cy3/1-1-1-1-1/basis | 200",
                "/api/v1/saved/999/basis | 404",
                "/api/v1/nothing | 404"
            })
    void headAnswersAsGetWouldAndBothVaryByEncoding(String path, int status) {
        HttpResponse<String> get = Server.send(server.visit(path));
        HttpResponse<String> head = Server.send(server.visit(path).method("HEAD", HttpRequest.BodyPublishers.noBody()));

        assertThat(List.of(get.statusCode(), head.statusCode())).containsOnly(status);
        assertThat(get.headers().allValues("Vary")).containsExactly("Accept-Encoding");
        for (String name : List.of("Content-Type", "Content-Disposition", "Location", "Vary", "X-Total-Count")) {
            assertThat(head.headers().allValues(name))
                    .as(name)
                    .isEqualTo(get.headers().allValues(name));
        }
        head.headers()
                .firstValueAsLong("Content-Length")
                .ifPresent(length -> assertThat(get.body().getBytes(UTF_8)).hasSize((int) length));
    }

    private static HttpResponse<String> postField(HttpRequest.Builder request, String part, int size, boolean chunked) {
        byte[] body = ("--cut\r\nContent-Disposition: form-data; name=\"polynomial\"" + part + "\r\n\r\nx^3+y^7"
                        + " ".repeat(size) + "\r\n--cut--\r\n")
                .getBytes(UTF_8);
        return Server.send(request.header("Content-Type", "multipart/form-data; boundary=cut")
                .POST(
                        chunked
                                ? HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body))
                                : HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    @ParameterizedTest
    @CsvSource({"'', false", "'', true", "'; filename=\"f.txt\"', false"})
    void aMultipartFieldMayFillTheBodyAndNoMore(String part, boolean chunked) {
        HttpResponse<String> fits = postField(server.visit("/api/v1/groebner"), part, (16 << 20) - 200, chunked);
        assertThat(fits.body()).contains("\"milnor\":12");

        HttpResponse<String> tooLarge = postField(server.request("/api/v1/groebner"), part, 16 << 20, chunked);
        assertThat(tooLarge.statusCode()).isEqualTo(413);
        assertThat(tooLarge.body()).contains("16 MB");
    }
}
