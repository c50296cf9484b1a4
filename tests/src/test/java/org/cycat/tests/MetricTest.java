package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.compute.metric.archive.DatasetFile;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.sampling.Dataset;
import org.cycat.compute.metric.sampling.Sampler;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Metrics through the command line and HTTP, and against cymetric's points and NumPy. */
class MetricTest {
    private static final List<String> QUICK = List.of("--test-points", "10000", "--curvature-points", "100", "--json");

    @TempDir
    Path folder;

    private static JsonNode trained;

    /** A converged metric on an entry of the full catalog, trained once. */
    static synchronized String id() {
        if (trained == null) {
            trained = metric(FullCatalog.site().folder(), QUICK, "train", "6 2 2 1 1", "--epochs", "14")
                    .json();
            FullCatalog.site()
                    .awaitStatus(status -> FullCatalog.site()
                                    .json("/api/v1/cy3?q=best_sigma:..1")
                                    .get("total")
                                    .asInt()
                            > 0);
        }
        return trained.get("id").asText();
    }

    private static Run metric(Object data, List<String> more, Object... words) {
        return Run.cycat(Stream.of(Stream.of("metric"), Stream.of(words), more.stream(), Stream.of("--data", data))
                .flatMap(part -> part)
                .map(String::valueOf)
                .toArray(String[]::new));
    }

    private Run here(Object... words) {
        return metric(folder.resolve("data"), List.of(), words);
    }

    private JsonNode trainSmall(String geometry, String recipe, Object... more) {
        List<String> options = new ArrayList<>(List.of(
                "--recipe",
                recipe,
                "--epochs",
                "1",
                "--points",
                "500",
                "--width",
                "16",
                "--test-points",
                "200",
                "--curvature-points",
                "100",
                "--json"));
        Stream.of(more).forEach(option -> options.add(option.toString()));
        return metric(folder.resolve("data"), options, "train", geometry).json();
    }

    private Path points(String geometry) {
        Path file = folder.resolve("points.csv");
        here("sample", geometry, "--points", 12, "-o", file).requireSuccess();
        return file;
    }

    private static double[] phi(Run evaluation) {
        return evaluation
                .requireSuccess()
                .out()
                .lines()
                .skip(1)
                .mapToDouble(line -> Double.parseDouble(line.substring(0, line.indexOf(','))))
                .toArray();
    }

    private void assertNumpyAgrees(Path checkpoint, String geometry) {
        Path points = points(geometry);
        Run python = Run.of(
                Outside.pythonWithNumpy(),
                Outside.ROOT.resolve("docs/cycat_metric.py").toString(),
                checkpoint.toString(),
                points.toString());
        assertThat(python.requireSuccess()
                        .out()
                        .lines()
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .containsExactly(phi(here("evaluate", checkpoint, "--points", points)), within(1e-10));

        String compare = """
        import sys, numpy as np
        sys.dont_write_bytecode = True
        sys.path.insert(0, sys.argv[1])
        from cycat_metric import load
        model, theirs = load(sys.argv[2]), np.genfromtxt(sys.stdin, delimiter=",", names=True)
        points = np.loadtxt(sys.argv[3], delimiter=",", skiprows=1)[:, :-1]
        g = model.metric(points)
        for a, b in zip(*np.triu_indices(g.shape[1])):
            name = f"g{a + 1}{b + 1}"
            entry = theirs[name] if a == b else theirs[name + "_re"] + 1j * theirs[name + "_im"]
            np.testing.assert_allclose(g[:, a, b], entry, rtol=1e-8, atol=1e-10)
        np.testing.assert_allclose(model.volume_ratio(points), theirs["volume_ratio"], rtol=1e-7)
        """;
        Run.withInput(
                        here("evaluate", checkpoint, "--points", points).out(),
                        Outside.pythonWithNumpy(),
                        "-c",
                        compare,
                        Outside.ROOT.resolve("docs").toString(),
                        checkpoint.toString(),
                        points.toString())
                .requireSuccess();
    }

    @Test
    @Tag("slow")
    void cymetricsWeightsAndVolumeFormReproduce() throws IOException {
        Path file = Outside.data("cymetric_fermat_dataset.npz");
        Geometry quintic = Geometries.FERMAT_QUINTIC.geometry();
        Dataset dataset = DatasetFile.read(quintic, Files.readAllBytes(file));
        Sampler sampler = new Sampler(quintic);
        for (int i = 0; i < dataset.training().size(); i++) {
            assertThat(dataset.training().weight(i)
                            / sampler.weight(dataset.training().point(i)))
                    .isCloseTo(1, within(1e-6));
        }
        Path ours = Files.write(folder.resolve("ours.npz"), DatasetFile.write(quintic, dataset));
        String compare = """
                import sys, numpy as np
                theirs, ours = np.load(sys.argv[1]), np.load(sys.argv[2])
                assert sorted(theirs) == sorted(ours)
                for key in theirs:
                    assert theirs[key].dtype == ours[key].dtype and theirs[key].shape == ours[key].shape, key
                    ratio = (theirs[key][0] / ours[key][0]) if key[0] == "y" else 1
                    np.testing.assert_allclose(theirs[key], ratio * ours[key], rtol=1e-6, atol=1e-8, err_msg=key)
                """;
        Run.of(Outside.pythonWithNumpy(), "-c", compare, file.toString(), ours.toString())
                .requireSuccess();
        String id = trainSmall("fermat-quintic", "spectral", "--dataset", file)
                .get("id")
                .asText();
        assertThat(here("resume", id, "--epochs", 1).err()).contains("Give that same file again");
    }

    @Test
    void theTetraquadricIsThePapers() throws IOException {
        String file = "factor: x0 x1\nfactor: y0 y1\nfactor: z0 z1\nfactor: w0 w1\npolynomial: "
                + Files.readString(Outside.data("tetraquadric.txt"));
        assertThat(Geometries.TETRAQUADRIC.geometry().definition())
                .isEqualTo(GeometryFile.parse(file).definition());
    }

    @Test
    void eulerNumbersAreThoseOfTheListOfCompleteIntersections() throws IOException {
        JsonNode list =
                Run.parse(Files.readString(Outside.data("cicylist.json"))).get("entries");
        Random random = new Random(1);
        for (int k = 0; k < list.size(); k += 101) {
            JsonNode rows = list.get(k).get("conf");
            StringBuilder text = new StringBuilder();
            for (int r = 0; r < rows.size(); r++) {
                String letter = Character.toString('A' + r + (r >= 8 ? 1 : 0));
                text.append(IntStream.rangeClosed(0, rows.get(r).get(0).asInt())
                        .mapToObj(i -> letter + i)
                        .collect(Collectors.joining(" ", "factor: ", "\n")));
            }
            for (int p = 1; p < rows.get(0).size(); p++) {
                text.append("polynomial: 1");
                for (int r = 0; r < rows.size(); r++) {
                    text.append(" * ")
                            .append((char) ('A' + r + (r >= 8 ? 1 : 0)))
                            .append(random.nextInt(2))
                            .append('^')
                            .append(rows.get(r).get(p).asInt());
                }
                text.append('\n');
            }
            assertThat(GeometryFile.parse(text.toString()).topology().euler())
                    .hasValue(list.get(k).get("euler").asLong());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "fermat-quintic, hom+perm+root+spectral",
        "z5z5-quintic, shift+freeroot",
        "cubic-pair, perm",
        "tetraquadric, perm+spectral",
        "1-1-1-1, shift+freeroot+hom"
    })
    @Tag("slow")
    void theDocumentedScriptEvaluatesThePapersModelsInNumpy(String geometry, String recipe) {
        Path file = folder.resolve("checkpoint.zip");
        here("export", trainSmall(geometry, recipe).get("id").asText(), "-o", file)
                .requireSuccess();
        assertNumpyAgrees(file, geometry);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1-1-1-1",
                "1-2-3",
                "1-1-1-1-2-2",
                "tetraquadric",
                "factor: a b\nfactor: x y z\nkahler: 1 2\npolynomial: a^2*(x^3+y^3-z^3/2) + b^2*(x^3+2i*y^3+z^3) + a*b*x*y*z"
            })
    @Tag("slow")
    void numpyEvaluatesTheRecipeBestInEveryDimension(String geometry) throws IOException {
        String name = geometry.contains(":")
                ? Files.writeString(folder.resolve("k3.txt"), geometry).toString()
                : geometry;
        Path file = folder.resolve("checkpoint.zip");
        here("train", name, "--epochs=1", "--test-points=100", "--curvature-points=100", "-o", file)
                .requireSuccess();

        assertNumpyAgrees(file, name);
    }

    @Test
    void aK3SurfaceGetsItsColumnAndItsLink() {
        JsonNode k3 = metric(folder.resolve("data"), QUICK, "train", "1,1,1,1", "--epochs=2")
                .json();
        String id = k3.get("id").asText();

        assertThat(k3.get("stop").asText()).isEqualTo("epochs");
        assertThat(here("show", id).out())
                .contains("algebraic, of degree " + k3.get("algebraic_degree"), "stopped because");
        assertThat(SmallCatalog.cycat(
                                folder.resolve("data"),
                                "search",
                                "--family=k3",
                                "best_sigma<1e-3",
                                "--columns=label",
                                "--format=csv")
                        .out())
                .isEqualTo("label\n1-1-1-1\n");
        assertThat(here("evaluate", id, "--points", points("1,1,1,1"), "--quantity=link")
                        .out())
                .contains(",g22,", ",sasaki55\n")
                .doesNotContain("g33", "g2_");
        assertThat(SmallCatalog.site().text("/k3/1-1-1-1")).contains("/jobs/training");
    }

    @Test
    void metricsOfOtherDimensionsThatBelongToNoEntryAreListedAsWhatTheyAre() throws IOException {
        Path product = Files.writeString(
                folder.resolve("k3.txt"),
                "name: cicy-7884\nfactor: a b\nfactor: x y z\npolynomial: a^2*(x^3+y^3-z^3/2) + b^2*(x^3+2i*y^3+z^3) + a*b*x*y*z");
        List<String> brief = List.of("--recipe=fs", "--test-points=100", "--curvature-points=100", "--json");
        metric(folder.resolve("data"), brief, "train", product).requireSuccess();
        String nodal = metric(
                        folder.resolve("data"),
                        brief,
                        "train",
                        "1,1,1,1",
                        "--polynomial=z1^4+z2^4+z3^4+z4^4-4*z1*z2*z3*z4")
                .json()
                .get("id")
                .asText();
        SmallCatalog.importOtherFamilies(folder.resolve("data"));

        assertThat(here("list").requireSuccess().out())
                .contains("A variety in P1×P2, called cicy-7884")
                .doesNotContain("called 1-1-1-1");
        assertThat(here("list", "1,1,1,1", "--json").json().get("id").asText()).isEqualTo(nodal);
        assertThat(here("list", "cicy-7884").requireSuccess().out()).isEmpty();
        assertThat(here("list", "1,1,1,1,1").requireSuccess().out()).isEmpty();
    }

    @Test
    void sampledWeightsGiveTheVolumeOfTheChosenClassAndADatasetIsEvaluated() {
        String id = here(
                        "train",
                        "tetraquadric",
                        "--kahler=1,1,1,2",
                        "--recipe=fs",
                        "--test-points=100",
                        "--curvature-points=100",
                        "--json")
                .json()
                .get("id")
                .asText();
        Path csv = folder.resolve("points.csv");
        Path dataset = folder.resolve("dataset.npz");
        here("sample", "tetraquadric", "--kahler=1,1,1,2", "--points=10", "-o", csv)
                .requireSuccess();
        here("sample", "tetraquadric", "--points=20", "-o", dataset).requireSuccess();
        List<JsonNode> weighted = here("sample", "tetraquadric", "--kahler=1,1,1,2", "--points=10", "--json")
                .lines();
        List<JsonNode> values = here("evaluate", id, "--points", csv, "--json").lines();

        // ∫J³ is 12 times the sum of tₐt_bt_c over the four triples, and these points follow that very metric.
        assertThat(IntStream.range(0, 10)
                        .mapToDouble(i -> weighted.get(i).get("weight").asDouble()
                                * values.get(i).get("volume_ratio").asDouble())
                        .average()
                        .orElseThrow())
                .isCloseTo(84, within(1e-9));
        assertThat(here("evaluate", id, "--points", dataset, "--json").lines()).hasSize(20);
        assertThat(here("geometry", "tetraquadric", "--kahler=1,2").err()).contains("2 Kähler moduli for 4 factors");
    }

    @Test
    @FullCatalog.Needed
    void aDownloadedCheckpointWorksOnAnotherInstallation() throws IOException {
        Server site = FullCatalog.site();
        Path file = folder.resolve("download.zip");
        Server.send(site.request("/api/v1/metrics/" + id() + "/checkpoint"), HttpResponse.BodyHandlers.ofFile(file));
        assertNumpyAgrees(file, "1,1,2,2,6");

        JsonNode imported = here("import", file, "--json").json();
        assertThat(imported.get("id").asText()).isEqualTo(id());
        assertThat(imported.get("sigma").asDouble())
                .isCloseTo(trained.get("sigma").asDouble(), within(1e-12));
        assertThat(imported.at("/provenance/imported_from").asText()).startsWith("download.zip, SHA-256 ");
        assertThat(here("import", file).err()).contains("already");

        Path points = points("1,1,2,2,6");
        String csv = post(
                        site,
                        "/api/v1/metrics/" + id() + "/evaluate",
                        "format=csv&quantity=link&points=" + Server.encode(Files.readString(points)))
                .body();
        assertThat(csv)
                .isEqualTo(here("evaluate", id(), "--points", points, "--quantity", "link")
                        .out())
                .contains(",g2_567");

        assertThat(here("resume", id(), "--epochs", 2, "--json")
                        .json()
                        .get("epochs")
                        .asInt())
                .isEqualTo(16);
        assertThat(here("list", "P(1,1,2,2,6)", "--json").out().lines()).hasSize(2);
    }

    private static HttpResponse<String> post(Server site, String path, String form, String... headers) {
        HttpRequest.Builder request = site.request(path)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form));
        return Server.send(headers.length == 0 ? request : request.headers(headers));
    }

    @Test
    @FullCatalog.Needed
    void onlyAConvergedMetricIsOfferedAsAnEntrys() {
        Server site = FullCatalog.site();
        String poor = metric(site.folder(), QUICK, "train", "1,1,1,1,2", "--recipe", "fs")
                .json()
                .get("id")
                .asText();
        assertThat(site.json("/api/v1/metrics/" + poor).get("status").asText()).isEqualTo("not converged");
        assertThat(site.text("/metrics/" + poor)).contains("This run has not converged");
        assertThat(site.text("/cy3/1-1-1-1-2")).doesNotContain(poor);
        assertThat(site.text("/cy3/1-1-2-2-6")).contains("/metrics/" + id());
        assertThat(site.text("/metrics/" + id())).contains("σ against seconds</text>");
        assertThat(site.json("/api/v1/cy3/1-1-1-1-2").get("best_sigma").isNull())
                .isTrue();

        double sigma = trained.get("sigma").asDouble();
        JsonNode found =
                site.json("/api/v1/cy3?columns=label,best_sigma&q=" + Server.encode("w5:6 best_sigma:1e-9..0.05"));
        assertThat(found.get("total").asInt()).isEqualTo(1);
        assertThat(found.at("/results/0/best_sigma").asDouble()).isEqualTo(sigma);
        assertThat(site.json("/api/v1/cy3?q=" + Server.encode("w5:6 best_sigma<" + sigma))
                        .get("total")
                        .asInt())
                .isZero();
    }

    @Test
    void badPointsAndOtherSitesAreRefused() {
        Server site = SmallCatalog.site();
        HttpResponse<String> off = post(
                site, "/api/v1/metrics/" + SmallCatalog.get().metric() + "/evaluate", "points=1,1,1,1,1,0,0,0,0,0");
        assertThat(off.statusCode()).isEqualTo(400);
        assertThat(off.body()).contains("The point on line 1 is off the manifold");
        assertThat(site.get("/api/v1/metrics/000000000000").statusCode()).isEqualTo(404);
        assertThat(post(site, "/jobs/training", "geometry=fermat-quintic", "Sec-Fetch-Site", "cross-site")
                        .statusCode())
                .isEqualTo(403);
        assertThat(Server.send(Server.form(site.visit("/api/v1/jobs/training"), "geometry=fermat-quintic"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(post(site, "/api/v1/jobs/training", "geometry=pom.xml").body())
                .contains("Unknown geometry");
    }

    @Test
    @Tag("slow")
    void aKilledTrainingResumesFromItsLastCheckpoint() throws IOException, InterruptedException {
        String data = folder.resolve("data").toString();
        here("list").requireSuccess();
        Process process = Run.atFullSpeed(new ProcessBuilder(
                        Run.LAUNCHER,
                        "metric",
                        "train",
                        "fermat-quintic",
                        "--recipe",
                        "spectral",
                        "--points",
                        "20000",
                        "--width",
                        "16",
                        "--epochs",
                        "100000",
                        "--test-points",
                        "200",
                        "--curvature-points",
                        "100",
                        "--data",
                        data))
                .redirectError(folder.resolve("err").toFile())
                .start();
        try (Catalog catalog = Catalog.open(Path.of(data), Schema.STANDARD)) {
            while (process.isAlive() && catalog.metrics().list().isEmpty()) {
                Thread.sleep(200);
            }
        }
        process.destroy();
        process.waitFor();
        JsonNode unfinished = here("list", "--json").json();
        assertThat(unfinished.get("status").asText()).isEqualTo("unfinished");
        assertThat(Files.readString(folder.resolve("err"))).contains("Stopped").doesNotContain("Exception");

        JsonNode resumed = here("resume", unfinished.get("id").asText(), "--epochs", 1, "--json")
                .json();
        assertThat(resumed.get("epochs").asInt())
                .isEqualTo(unfinished.get("epochs").asInt() + 1);
        assertThat(here("list", "--json").out().lines())
                .singleElement()
                .asString()
                .contains(resumed.get("id").asText());
    }

    @Test
    void reproducePrintsOursBesideThePapersAndDoesNothingTwice() {
        JsonNode row = here("reproduce", "--table", 1, "--recipe", "fs", "--seeds", 1, "--json")
                .json();
        assertThat(row.get("sigma").asDouble()).isCloseTo(row.get("paper_sigma").asDouble(), within(0.005));
        Run again = here("reproduce", "--table", 1, "--recipe", "fs", "--seeds", 1);
        assertThat(again.err()).isEmpty();
        assertThat(again.out()).contains("0.3720");
    }
}
