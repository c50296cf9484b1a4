package org.cycat.fill.run.job;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.export.Json;
import org.cycat.catalog.store.Job;
import org.cycat.catalog.store.JobStore;
import org.cycat.catalog.store.StorageException;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.Choices;
import org.cycat.compute.LimitExceededException;
import org.cycat.fill.Registry;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.computation.Result;
import org.cycat.fill.computation.Task;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Numbers;
import org.cycat.fill.reader.Source;
import org.slf4j.LoggerFactory;

/** Computations as jobs: submits them, does them, and reads their records. */
public final class Jobs {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    /** In a stored request, beside what was typed: the subject of its task. */
    public static final String SUBJECT = "name";

    private Jobs() {}

    /** The task is what these arguments have been planned as. Returns nothing if too many jobs are open. */
    public static Optional<Job> submit(Catalog catalog, Computation<?> computation, Arguments given, Task<?> task) {
        Map<String, String> request = new TreeMap<>(given.texts(computation.parameters(catalog.schema())));
        request.put(SUBJECT, task.subject());
        return catalog.jobs()
                .submit(
                        computation.toString(),
                        task.title(),
                        Json.text(request),
                        given.files().stream()
                                .map(file -> new JobStore.Upload(file.name(), () -> open(file)))
                                .toList());
    }

    private static InputStream open(Source file) {
        try {
            return file.opener().open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Does a job in this process, and records how it ended. */
    public static void perform(Registry registry, Catalog catalog, Job job, ForkJoinPool pool) {
        try {
            Arguments given = Arguments.of(
                    request(job),
                    catalog.jobs().files(job.id()).stream()
                            .map(file -> Source.of(file.getKey(), file.getValue()))
                            .toList());
            Result result = Choices.parse("kind of job", job.kind(), registry.computations())
                    .plan(catalog, given, Budget.unlimited())
                    .run(new Workplace(
                            catalog,
                            pool,
                            new JobProgress(catalog.jobs(), job.id()),
                            () -> false,
                            Duration.ofSeconds((long) job.seconds()),
                            Budget.unlimited()));
            catalog.jobs().finish(job.id(), result.summary(), Json.text(result.reply()));
        } catch (BadInputException | LimitExceededException | StorageException refused) {
            catalog.jobs().fail(job.id(), String.valueOf(refused.getMessage()));
        } catch (RuntimeException | Error thrown) {
            Failure failure = Failure.of("Job " + job.id(), thrown);
            LoggerFactory.getLogger(Jobs.class).error("{} failed.", failure.task(), thrown);
            catalog.jobs().fail(job.id(), failure.reason() + " " + failure.detail());
        }
    }

    public static Job find(Catalog catalog, String id, Function<String, RuntimeException> failure) {
        return catalog.jobs()
                .find(Numbers.parse("number of a job", id, 1, Long.MAX_VALUE))
                .orElseThrow(() -> failure.apply("No job has the number " + id.strip() + "."));
    }

    public static Map<String, String> request(Job job) {
        return read(job.request(), new TypeReference<>() {});
    }

    /** Empty if there is none yet. */
    public static Map<String, Object> result(Job job) {
        return job.result() == null ? Map.of() : read(job.result(), new TypeReference<>() {});
    }

    private static <T> T read(String json, TypeReference<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
