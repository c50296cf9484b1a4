package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SharedFolderTest {
    @Test
    void commandsThatStartAndEndAtOnceShareAFolder(@TempDir Path folder) {
        List<CompletableFuture<Run>> runs = IntStream.rangeClosed(3, 6)
                .mapToObj(power -> CompletableFuture.supplyAsync(
                        () -> Run.of(
                                Run.LAUNCHER,
                                "groebner",
                                "--polynomial",
                                "x^2+y^" + power,
                                "--save",
                                "--data",
                                folder.toString()),
                        work -> new Thread(work).start()))
                .toList();
        runs.forEach(run -> run.join().requireSuccess());
        assertThat(Run.cycat("saved", "--data", folder.toString()).out().lines())
                .hasSize(4);
    }

    private static void save(Catalog catalog) {
        catalog.bases().save(CatalogPolynomial.basis(WeightSystem.calabiYau(1, 1, 1)));
    }

    private static Run save(int power, Path folder) {
        return Run.cycat("groebner", "--polynomial", "x^3+y^" + power, "--save", "--data", folder.toString());
    }

    private static long saved(Path folder) {
        return Run.cycat("saved", "--data", folder.toString())
                .requireSuccess()
                .out()
                .lines()
                .count();
    }

    private static void signal(String name, Server server) {
        Run.of("sh", "-c", "kill -" + name + " " + server.pid()).requireSuccess();
    }

    @Test
    void savesCarryOnWhenTheProcessThatServedThemTheDatabaseIsKilled(@TempDir Path folder) {
        Server owner = new Server(folder, "--only", "links");
        try (Catalog guest = Catalog.open(folder, Schema.STANDARD)) {
            assertThat(guest.links().isComplete(WeightedFamily.CY3)).isTrue();
            CountDownLatch underWay = new CountDownLatch(10);
            CompletableFuture<Void> kill = CompletableFuture.runAsync(() -> {
                assertThatCode(underWay::await).doesNotThrowAnyException();
                owner.close();
            });
            int power = 2;
            for (; !kill.isDone() || power < 30; power++, underWay.countDown()) {
                save(power, folder).requireSuccess();
            }
            assertThat(guest.bases().saved()).hasSize(power - 2);
        }
    }

    @Test
    void theDatabaseIsServedOnLoopbackOnly(@TempDir Path folder) throws IOException {
        Outside.require(Files.exists(Path.of("/proc/net/tcp")), "This system does not list its sockets in /proc");
        try (Server owner = new Server(folder, "--only", "links")) {
            save(4, folder).requireSuccess();
            String descriptors =
                    Run.of("ls", "-l", "/proc/" + owner.pid() + "/fd").out();
            List<String> listening = Run.of("cat", "/proc/net/tcp", "/proc/net/tcp6")
                    .out()
                    .lines()
                    .map(line -> List.of(line.strip().split(" +")))
                    .filter(socket -> socket.get(3).equals("0A") && descriptors.contains("[" + socket.get(9) + "]"))
                    .map(socket -> socket.get(1))
                    .toList();
            // The site, the doorbell and the database, each on 127.0.0.1.
            assertThat(listening).hasSize(3).allMatch(address -> address.matches("(0+FFFF0000)?0100007F:\\w+"));
        }
    }

    @Test
    void aCopyOfAFolderInUseIsACatalogOfItsOwn(@TempDir Path root) {
        Path original = root.resolve("A");
        Path copy = root.resolve("B");
        try (Server server = new Server(original, "--only", "links")) {
            save(4, original).requireSuccess();
            Run.of("cp", "-a", original.toString(), copy.toString()).requireSuccess();
            // As if the record of its writes had been copied a moment after the database.
            save(5, original).requireSuccess();
            Run.of("cp", original + "/database/acknowledged", copy + "/database")
                    .requireSuccess();
            assertThat(Run.of(Run.LAUNCHER, "verify", "--data", copy.toString())
                            .requireSuccess()
                            .err())
                    .contains("was copied while it was being written to");
            save(7, copy).requireSuccess();
            save(8, copy).requireSuccess();
            assertThat(saved(copy)).isEqualTo(3);
            assertThat(saved(original)).isEqualTo(2);
            assertThat(server.get("/api/v1/health").statusCode()).isEqualTo(200);
        }
    }

    @Test
    void aSuspendedOwnerIsNamedAndWorkGoesOnOnceItResumes(@TempDir Path folder) {
        try (Server owner = new Server(folder, "--only", "links");
                Server second = new Server(folder, "--only", "links");
                Catalog guest = Catalog.open(folder, Schema.STANDARD)) {
            signal("STOP", owner);
            CompletableFuture<Run> command = CompletableFuture.supplyAsync(
                    () -> Run.of(Run.LAUNCHER, "search", "nu:1", "--data", folder.toString()));
            assertThat(second.get("/api/v1/health").statusCode()).isEqualTo(503);
            assertThatThrownBy(() -> save(guest)).hasMessageContaining("No answer from process " + owner.pid());
            assertThat(command.join().status()).isOne();
            assertThat(command.join().err())
                    .contains("Waiting for process " + owner.pid(), "No answer", "fg")
                    .doesNotContain("\tat ");
            signal("CONT", owner);
            for (int tries = 0; second.get("/api/v1/health").statusCode() != 200; tries++) {
                assertThat(tries).isLessThan(600);
                LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
            }
            save(4, folder).requireSuccess();
        }
    }

    @Test
    void aReadOnlyFolderIsSearchedVerifiedAndBackedUp(@TempDir Path root) {
        Outside.requireMounts();
        String folder = root.resolve("data").toString();
        Run.cycat("build", "--family", "k3", "--only", "links", "--data", folder)
                .requireSuccess();
        Function<String, Run> readOnly = arguments -> Run.of(
                "unshare",
                "-rm",
                "sh",
                "-c",
                "mount -o bind,ro \"$1\" \"$1\" && \"$2\" $3 --data \"$1\"",
                "sh",
                folder,
                Run.LAUNCHER,
                arguments);
        assertThat(readOnly.apply("search --family k3 --format jsonl").out().lines())
                .hasSize(95);
        readOnly.apply("verify").requireSuccess();
        readOnly.apply("backup " + root.resolve("backup")).requireSuccess();
        assertThat(readOnly.apply("groebner 1,1,1 --save").err()).contains("it is read-only");
    }

    @Test
    void anEmptiedDatabaseFailsVerificationAndReplacesNoBackup(@TempDir Path root) throws IOException {
        Path folder = root.resolve("data");
        String backup = root.resolve("backup").toString();
        save(4, folder).requireSuccess();
        Run.cycat("backup", backup, "--data", folder.toString()).requireSuccess();
        byte[] good = Files.readAllBytes(Path.of(backup));
        Files.write(folder.resolve("database/catalog.mv.db"), new byte[0]);
        Run verify = Run.cycat("verify", "--json", "--data", folder.toString());
        assertThat(verify.status()).isOne();
        assertThat(Run.parse(verify.out()).at("/checks/0/faults/0/problem").asText())
                .contains("empty");
        assertThat(verify.err()).contains("cycat recover");
        assertThat(Run.cycat("backup", backup, "--force", "--data", folder.toString())
                        .status())
                .isOne();
        assertThat(Path.of(backup)).hasBinaryContent(good);
        Run.cycat("recover", "--data", folder.toString()).requireSuccess();
        Run.cycat("merge", backup, "--data", folder.toString()).requireSuccess();
        assertThat(saved(folder)).isOne();
    }
}
