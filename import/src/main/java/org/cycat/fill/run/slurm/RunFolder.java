package org.cycat.fill.run.slurm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.PartFile;
import org.cycat.compute.BadInputException;
import org.cycat.fill.computation.Item;

/** The files of one run, on a file system that the nodes share. Each gets its name only when it is whole. */
public record RunFolder(Path root) {
    private static final int LOG_TAIL = 64 << 10;

    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(SerializationFeature.INDENT_OUTPUT)
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .build();

    public RunFolder {
        root = root.toAbsolutePath();
        // In the name of a log, Slurm drops a backslash and then replaces no pattern. It has no escape for that.
        if (root.toString().contains("\\")) {
            throw new BadInputException("Slurm cannot write logs to %s: its path has a backslash.".formatted(root));
        }
    }

    public void requireUnused() throws IOException {
        if (Files.exists(planFile())) {
            throw new BadInputException(
                    "%s holds a run already. Go on with 'cycat cluster resubmit', or choose another folder."
                            .formatted(root));
        }
        if (Files.exists(root) && !(Files.isDirectory(root) && list(root).isEmpty())) {
            throw new BadInputException("%s is not an empty folder. Choose a new one.".formatted(root));
        }
    }

    /** The plan comes last, so a folder that has one has all the rest. */
    void create(RunPlan plan, List<List<Item>> tasks, List<JobArray> arrays, Deployment program) throws IOException {
        try {
            // Of two submissions to one folder, the second fails here.
            Files.createDirectory(Files.createDirectories(root).resolve("logs"));
        } catch (IOException e) {
            throw new IOException(root + ": " + DataFolder.reason(e), e);
        }
        program.copyTo(root.resolve("program"));
        Files.writeString(script(), program.script(plan.work()));
        for (int task = 0; task < tasks.size(); task++) {
            write(taskFile(task), JSON.writeValueAsBytes(tasks.get(task)));
        }
        for (JobArray array : arrays) {
            save(array);
        }
        write(planFile(), JSON.writeValueAsBytes(plan));
    }

    public RunPlan plan() {
        if (!Files.exists(planFile())) {
            throw new BadInputException(
                    "%s holds no run: it has no plan.json. Runs come from 'cycat cluster submit'.".formatted(root));
        }
        JsonNode plan = read(planFile(), JsonNode.class);
        int format = plan.path("format").asInt();
        if (format > RunPlan.FORMAT) {
            throw new BadInputException("The run in %s was made by cycat %s. Use that version."
                    .formatted(root, plan.path("version").asText()));
        }
        if (format == 1 && plan.path("work") instanceof ObjectNode work) {
            migrate(work);
        }
        try {
            return JSON.treeToValue(plan, RunPlan.class);
        } catch (JsonProcessingException e) {
            throw damaged(planFile());
        }
    }

    /** Only the tasks read the arguments, and they run the cycat that made the plan. */
    private static void migrate(ObjectNode work) {
        boolean bases = work.path("kind").asText().equals("bases");
        work.retain("kind", "family", "query", "cpus")
                .put("atOnce", bases ? work.path("cpus").asInt() : 1)
                .put("besideHeap", bases ? 256 : 768)
                .putObject("arguments");
    }

    private static BadInputException damaged(Path file) {
        return new BadInputException("The file %s is damaged, or from another version of cycat.".formatted(file));
    }

    List<Item> items(int task) {
        return List.of(read(taskFile(task), Item[].class));
    }

    /** The task that an index of an array stands for. */
    public int task(int array, int index) {
        List<Integer> tasks = read(arrayFile(array), JobArray.class).tasks();
        if (index < 0 || index >= tasks.size()) {
            throw new BadInputException("The array %d has no index %d.".formatted(array, index));
        }
        return tasks.get(index);
    }

    /** Oldest first. */
    List<JobArray> arrays() {
        List<JobArray> arrays = new ArrayList<>();
        do {
            arrays.add(read(arrayFile(arrays.size()), JobArray.class));
        } while (Files.exists(arrayFile(arrays.size())));
        return arrays;
    }

    void save(JobArray array) throws IOException {
        write(arrayFile(array.number()), JSON.writeValueAsBytes(array));
    }

    Results results(int task) {
        return new Results(root.resolve("results").resolve(Integer.toString(task)));
    }

    Path script() {
        return root.resolve("task.sh");
    }

    Path log(JobArray array, int index) {
        return root.resolve("logs").resolve(array.number() + "_" + index + ".log");
    }

    /** For sbatch, which puts the index in place of %a, and reads %% as %. */
    String logPattern(JobArray array) {
        return root.resolve("logs").toString().replace("%", "%%") + "/" + array.number() + "_%a.log";
    }

    static Optional<String> tail(Path log) throws IOException {
        if (!Files.exists(log)) {
            return Optional.empty();
        }
        try (InputStream stream = Files.newInputStream(log)) {
            stream.skipNBytes(Math.max(0, Files.size(log) - LOG_TAIL));
            return Optional.of(new String(stream.readAllBytes(), ISO_8859_1));
        }
    }

    /** Keeps two commands from submitting the same task. The system releases it if this process is killed. */
    Closeable lock() throws IOException {
        FileChannel file = FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            file.lock();
        } catch (IOException unsupported) {
            // Lustre is often mounted without locks. The worst that follows is a task done twice.
        }
        return file;
    }

    private Path planFile() {
        return root.resolve("plan.json");
    }

    private Path taskFile(int task) {
        return root.resolve("tasks").resolve(task + ".json");
    }

    private Path arrayFile(int array) {
        return root.resolve("arrays").resolve(array + ".json");
    }

    private static <T> T read(Path file, Class<T> type) {
        try (InputStream stream = Files.newInputStream(file)) {
            T value = JSON.readValue(stream, type);
            if (value == null || (value instanceof JsonNode node && !node.isObject())) {
                throw damaged(file);
            }
            return value;
        } catch (JsonProcessingException e) {
            throw damaged(file);
        } catch (IOException e) {
            throw DataFolder.unreadable(file, e);
        }
    }

    static void write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        try (PartFile part = new PartFile(file)) {
            Files.write(part.path(), content);
            part.publish(true);
        }
    }

    static List<Path> list(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
