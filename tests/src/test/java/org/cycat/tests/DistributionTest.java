package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class DistributionTest {
    @TempDir
    Path folder;

    @Test
    void theArchiveComputesAndStoresFromAnyFolderWithoutWritingToIt() throws IOException {
        String name = System.getProperty("cycat.distribution");
        Path archive = Outside.ROOT.resolve("server/target/" + name + ".zip");
        Outside.require(Files.exists(archive), "The distribution is built by mvn package, without -Dquick");
        Path home = folder.resolve("my programs").resolve(name);
        Run.of(
                        Outside.program("unzip"),
                        "-q",
                        archive.toString(),
                        "-d",
                        home.getParent().toString())
                .requireSuccess();
        List<Path> unpacked = files(home);
        assertThat(unpacked).contains(home.resolve("LICENSE"), home.resolve("docs/install.md"));
        assertThat(home.resolve("bin/cycat.cmd")).content().startsWith("@echo off\r\n");
        Files.createSymbolicLink(folder.resolve("link"), folder.relativize(home.resolve("bin/cycat")));

        Path cache = folder.resolve("my cache");
        assertThat(cycat(cache, "show", "1,1,2,2,6", "--json").json().get("h21").asInt())
                .isEqualTo(128);
        assertThat(files(cache)).anyMatch(file -> file.endsWith("compute.jsa"));

        // No folder can be made under a file, even by root.
        Path noCache = home.resolve("LICENSE");
        String data = folder.resolve("my data").toString();
        cycat(noCache, "groebner", "--polynomial", "x^3+y^3+z^3+7*x*y*z", "--save", "--data", data);
        try (Catalog catalog = Catalog.open(Path.of(data), Schema.STANDARD)) {
            assertThat(catalog.bases().saved().get(0).summary().polynomial()).contains("7*x*y*z");
        }
        assertThat(files(home)).isEqualTo(unpacked);
    }

    private Run cycat(Path cache, String... arguments) {
        Stream<String> launcher = Stream.of(
                "env",
                "XDG_CACHE_HOME=" + cache,
                "CYCAT_JAVA_OPTIONS=-XX:TieredStopAtLevel=1",
                folder.resolve("link").toString());
        return Run.of(Stream.concat(launcher, Stream.of(arguments)).toArray(String[]::new))
                .requireSuccess();
    }

    private static List<Path> files(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.sorted().toList();
        }
    }
}
