package org.cycat.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.compute.link.Link;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.Registry;
import org.cycat.fill.audit.Check;
import org.cycat.fill.verify.Verifier;
import org.cycat.server.Cycat;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills real processes, and fills their disks. The seed fixes the delays, but not what a process is doing by then. */
@Tag("slow")
class CrashTest {
    private static final boolean LONG = Run.LONG;
    private static final long SEED = Long.getLong("cycat.seed", 1);
    private static final int K3_SURFACES = 95;
    private static final String ACKNOWLEDGED = "database/acknowledged";
    private static final int KILLED = 128 + 9;

    @TempDir
    static Path root;

    /** A catalog of the K3 surfaces, which all work but the build starts from and must not harm. */
    private static Path earlier;

    private static Path csv;
    private static int csvRows;

    private enum Work {
        BUILD,
        IMPORT,
        TRAINING,
        BACKUP
    }

    @BeforeAll
    static void prepare() throws IOException {
        earlier = root.resolve("earlier");
        Run.cycat("build", "--family", "k3", "--only", "links,bases", "--data", earlier.toString())
                .requireSuccess();
        List<String> rows = IntStream.rangeClosed(1, 12)
                .boxed()
                .flatMap(a -> IntStream.rangeClosed(a, 12).mapToObj(b -> WeightSystem.calabiYau(1, 1, 1, a, b)))
                .filter(weights -> Link.whyNone(weights).isEmpty())
                .map(weights -> weights.label() + ",1,80")
                .toList();
        csvRows = rows.size();
        csv = Files.writeString(root.resolve("claims.csv"), "label,h11,groebner_length\n" + String.join("\n", rows));
    }

    @Test
    void aKillLosesNothingThatWasAcknowledged() throws Exception {
        // Side by side, since much of the time is spent waiting for the moment of a kill.
        ExecutorService lanes = Executors.newCachedThreadPool();
        try {
            List<Callable<Work>> series = Stream.of(Work.values())
                    .<Callable<Work>>map(work -> () -> killRepeatedly(work, LONG ? 25 : 1))
                    .toList();
            for (Future<Work> lane : lanes.invokeAll(series)) {
                lane.get();
            }
        } finally {
            lanes.shutdown();
        }
    }

    private static Work killRepeatedly(Work work, int kills) throws Exception {
        Random random = new Random(31 * SEED + work.name().hashCode());
        // It shrinks to the length of a run once one has ended before its kill.
        long window = LONG ? 20_000 : 3_000;
        for (int killed = 0; killed < kills; ) {
            Path data = newFolder(work);
            Path out = Files.createTempFile(root, "out", "");
            Path err = Files.createTempFile(root, "err", "");
            Process process = new ProcessBuilder(command(work, data))
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            long delay = random.nextLong(window);
            try {
                while (process.isAlive() && !hasBegun(work, data)) {
                    Thread.sleep(10);
                }
                long opened = System.nanoTime();
                if (process.waitFor(delay, TimeUnit.MILLISECONDS)) {
                    window = 1 + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - opened);
                }
            } finally {
                process.destroyForcibly();
            }
            Run run = new Run(process.waitFor(), Files.readString(out), Files.readString(err));
            assertThat(run.status()).as(run.err()).isIn(0, KILLED);
            killed += run.status() == KILLED ? 1 : 0;
            if (work == Work.TRAINING) {
                requireOneCheckpoint(data);
            }
            check(work, data, run, "killed after " + delay + " ms");
        }
        return work;
    }

    /** Each save replaces the last in one transaction. */
    private static void requireOneCheckpoint(Path data) {
        try (Catalog catalog = Catalog.open(data, Schema.STANDARD)) {
            assertThat(catalog.metrics().list())
                    .singleElement()
                    .satisfies(saved -> assertThat(
                                    catalog.metrics().read(saved).last().number())
                            .isPositive());
        }
    }

    /** A training has something to lose only after its first save. */
    private static boolean hasBegun(Work work, Path data) throws IOException {
        return work == Work.TRAINING
                ? Files.mismatch(data.resolve(ACKNOWLEDGED), earlier.resolve(ACKNOWLEDGED)) >= 0
                : Files.exists(data.resolve("database/owner"));
    }

    @Test
    void aFullDiskIsReportedAndLosesNothingThatWasAcknowledged() throws IOException {
        Path disk = Files.createDirectory(root.resolve("disk"));
        Outside.requireMounts();
        Random random = new Random(SEED);
        for (Work work : LONG ? List.of(Work.values()) : List.of(Work.BUILD)) {
            for (int round = 0; round < (LONG ? 4 : 1); round++) {
                Path data = newFolder(work);
                // In kilobytes, and less than the work needs.
                int free = 4 + random.nextInt(work == Work.BUILD ? 700 : work == Work.BACKUP ? 12 : 40);
                // The disk is gone when its process ends, so the folder is copied back to where there is room.
                List<String> command = new ArrayList<>(List.of(
                        "unshare",
                        "-rm",
                        "sh",
                        "-c",
                        """
                        data=$1 disk=$2 free=$3; shift 3
                        mount -t tmpfs disk "$disk" && cp -R "$data/." "$disk" || exit 99
                        mount -o remount,size=$(($(du -sk "$disk" | cut -f 1) + free))k "$disk" || exit 99
                        "$@"; status=$?
                        rm -R "$data" && cp -R "$disk" "$data" && exit $status
                        """,
                        "sh",
                        data.toString(),
                        disk.toString(),
                        Integer.toString(free)));
                command.addAll(command(work, disk));
                Run run = Run.of(command.toArray(String[]::new));
                String when = "with " + free + " kB free";
                // H2 may find room for a small write in the unused parts of its file.
                boolean fitted = run.status() == 0 && (work == Work.IMPORT || work == Work.TRAINING);
                if (!fitted) {
                    assertThat(run.status())
                            .as("%s %s: %s", work, when, run.err())
                            .isEqualTo(1);
                    assertThat(run.err())
                            .containsPattern("cycat: .*No space left on device")
                            .doesNotContain("\tat ");
                }
                check(work, data, run, when);
            }
        }
    }

    private static Path newFolder(Work work) throws IOException {
        Path data = Files.createTempDirectory(root, "data");
        if (work != Work.BUILD) {
            Run.of("cp", "-R", earlier + "/.", data.toString()).requireSuccess();
        }
        return data;
    }

    private static List<String> command(Work work, Path data) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Outside.ROOT.resolve("server/src/distribution/jvm.options"),
                // Progress is then reported four times a second.
                "-Dcycat.terminal=true",
                "-XX:TieredStopAtLevel=" + (work == Work.TRAINING ? 4 : 1),
                // Outside its jar, cycat cannot load this module itself.
                "--add-modules=jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                Cycat.class.getName()));
        command.addAll(
                switch (work) {
                    case BUILD -> List.of("build", "--family", "k3", "--only", "links,bases");
                    case IMPORT -> List.of("import", csv.toString());
                    case TRAINING ->
                        List.of("metric train z5z5-quintic --seconds 16 --test-points 1000 --curvature-points 100"
                                .split(" "));
                    case BACKUP -> List.of("backup", data.resolve("backup").toString());
                });
        command.addAll(List.of("--json", "--threads", "1", "--data", data.toString()));
        return command;
    }

    private static void check(Work work, Path data, Run run, String when) {
        String story = work + " " + when + ", having printed: " + run.out() + run.err();
        boolean done = run.out().endsWith("\n");
        try (Catalog catalog = Catalog.open(data, Schema.STANDARD)) {
            assertThat(new Verifier(Registry.standard(), Check.Listener.NONE)
                            .all(catalog, false)
                            .faults())
                    .as(story)
                    .isEmpty();
            boolean links = work != Work.BUILD || run.out().contains("\"links\"");
            boolean bases = work != Work.BUILD || run.out().contains("\"bases\"");
            assertThat(catalog.links().isComplete(WeightedFamily.K3) || !links)
                    .as(story)
                    .isTrue();
            assertThat(catalog.bases().labels(WeightedFamily.K3, false))
                    .as(story)
                    .hasSizeGreaterThanOrEqualTo(bases ? K3_SURFACES : reportedBases(run));
            if (work == Work.IMPORT) {
                boolean there = done || !catalog.imports().list().isEmpty();
                assertThat(catalog.imports().list()).as(story).hasSize(there ? 1 : 0);
                assertThat(catalog.links().count(WeightedFamily.CY3)).as(story).isEqualTo(there ? csvRows : 0);
                assertThat(catalog.bases().labels(WeightedFamily.CY3, false))
                        .as(story)
                        .hasSize(there ? csvRows : 0);
            }
            if (work == Work.TRAINING && done) {
                assertThat(catalog.metrics().find(Run.parse(run.out()).get("id").asText()))
                        .as(story)
                        .isPresent();
            }
        }
        Path backup = data.resolve("backup");
        if (work == Work.BACKUP && (done || Files.exists(backup))) {
            Path restored = data.resolve("restored");
            Run.cycat("restore", backup.toString(), "--data", restored.toString())
                    .requireSuccess();
            try (Catalog catalog = Catalog.open(restored, Schema.STANDARD)) {
                assertThat(catalog.bases().count()).as(story).isEqualTo(K3_SURFACES);
            }
        }
        Run.delete(data);
    }

    private static int reportedBases(Run run) {
        return Pattern.compile("Bases[^/]*?(\\d+)/" + K3_SURFACES)
                .matcher(run.err())
                .results()
                .mapToInt(report -> Integer.parseInt(report.group(1)))
                .max()
                .orElse(0);
    }
}
