package org.cycat.fill.run.slurm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.cycat.catalog.Catalog;
import org.cycat.compute.Choices;
import org.cycat.compute.LimitExceededException;
import org.cycat.fill.Registry;
import org.cycat.fill.computation.Division;
import org.cycat.fill.computation.Item;
import org.cycat.fill.computation.Progress;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.reader.Source;

/** Does what one task has left, with the code of a local run, and publishes it in parts. */
public final class TaskRunner {
    /** By these words in the log, a resubmission knows to ask for more. */
    static final String NEEDS_MEMORY = "This task needs more memory.";

    /** The predicted time of a part, and so about the most that a kill loses. */
    static final double PART_SECONDS = 300;

    private final Work work;
    private final List<Item> items;
    private final Results results;
    private final Registry registry;
    private final Consumer<String> log;
    private final Queue<RuntimeException> failures = new ConcurrentLinkedQueue<>();

    public TaskRunner(Registry registry, RunFolder folder, int task, Consumer<String> log) {
        this.registry = registry;
        work = folder.plan().work();
        items = folder.items(task);
        results = folder.results(task);
        this.log = log;
    }

    /**
     * An entry that fails does not keep the others from being done: the first failure is thrown at the end.
     *
     * @param scratch a folder on this machine's own disk
     */
    public void run(Path scratch) throws IOException {
        Set<String> done = results.done();
        log.accept("%d of %d entries are done already.".formatted(done.size(), items.size()));
        ForkJoinPool pool = new ForkJoinPool(work.cpus());
        try {
            for (List<Item> part : parts(done)) {
                runPart(part, Files.createTempDirectory(scratch, "catalog"), pool);
            }
        } finally {
            pool.shutdown();
        }
        if (!failures.isEmpty()) {
            throw failures.element();
        }
    }

    private List<List<Item>> parts(Set<String> done) {
        List<List<Item>> parts = new ArrayList<>();
        double seconds = 0;
        for (Item item : items) {
            if (!done.contains(item.label())) {
                seconds += item.seconds();
                if (parts.isEmpty() || seconds > PART_SECONDS * work.atOnce()) {
                    parts.add(new ArrayList<>());
                    seconds = item.seconds();
                }
                parts.get(parts.size() - 1).add(item);
            }
        }
        return parts;
    }

    private void runPart(List<Item> items, Path folder, ForkJoinPool pool) throws IOException {
        Part part = new Part(items);
        try (Catalog catalog = Catalog.open(folder, registry.schema())) {
            Choices.parse("kind of work", work.kind(), registry.divisions())
                    .compute(
                            Choices.parse(
                                    "family", work.family(), registry.schema().families()),
                            part,
                            Arguments.of(work.arguments()),
                            new Workplace(catalog, pool, part));
        }
        if (!part.finished.isEmpty()) {
            results.publish(folder, part.finished.stream().map(Item::label).toList());
            log.accept("Published %d entries.".formatted(part.finished.size()));
        }
        for (Item item : part.finished) {
            Files.deleteIfExists(results.checkpoint(item));
        }
        FileUtils.deleteDirectory(folder.toFile());
    }

    private final class Part implements Division.Share, Progress {
        private final List<Item> entries;
        private final Queue<Item> finished = new ConcurrentLinkedQueue<>();

        Part(List<Item> entries) {
            this.entries = entries;
        }

        @Override
        public List<Item> items() {
            return entries;
        }

        @Override
        public void warn(String sentence) {
            log.accept(sentence);
        }

        @Override
        public void finished(Item item) {
            finished.add(item);
        }

        @Override
        public void failed(String what, RuntimeException failure) {
            log.accept(
                    failure instanceof LimitExceededException limit && limit.isOfMemory()
                            ? NEEDS_MEMORY
                            : what + " failed: " + failure.getMessage());
            failures.add(failure);
        }

        @Override
        public void save(Item item, byte[] state) {
            try {
                RunFolder.write(results.checkpoint(item), state);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public Optional<byte[]> saved(Item item) {
            return Optional.of(results.checkpoint(item))
                    .filter(Files::exists)
                    .map(file -> Source.of(file).bytes(Integer.MAX_VALUE - 1));
        }
    }
}
