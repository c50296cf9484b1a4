package org.cycat.catalog.store;

import java.io.InputStream;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.cycat.compute.Choices;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.argument.Argument;
import org.jspecify.annotations.Nullable;

/** The queue of jobs, and the latest of those that have ended. */
public final class JobStore {
    public static final int MAX_OPEN = 50;
    private static final int KEPT = 500;
    private static final String OPEN = "state IN ('queued', 'running')";

    private final Database database;

    /** A file that a job is to read. */
    public record Upload(String name, Supplier<InputStream> content) {}

    public JobStore(Database database) {
        this.database = database;
    }

    /** The job is on the disk when this returns. Returns nothing if too many are open. */
    public Optional<Job> submit(String kind, String title, String request, List<Upload> files) {
        return database.writeAside(handle -> {
            if (countOpen(handle) >= MAX_OPEN) {
                return Optional.empty();
            }
            long id = handle.select(
                            "SELECT id FROM FINAL TABLE (INSERT INTO job (kind, title, request, state, submitted) VALUES (?, ?, ?, 'queued', CURRENT_TIMESTAMP))",
                            kind,
                            title,
                            request)
                    .mapTo(Long.class)
                    .one();
            for (int k = 0; k < files.size(); k++) {
                Upload file = files.get(k);
                Argument stream = (position, statement, context) ->
                        statement.setBinaryStream(position, file.content().get());
                handle.execute("INSERT INTO job_file VALUES (?, ?, ?, ?)", id, k, file.name(), stream);
            }
            handle.execute(
                    "DELETE FROM job WHERE id NOT IN (SELECT id FROM job ORDER BY id DESC LIMIT ?) AND NOT " + OPEN,
                    KEPT);
            return select(handle, "WHERE id = ?", id).stream().findFirst();
        });
    }

    public int countOpen() {
        return database.read(JobStore::countOpen);
    }

    private static int countOpen(Handle handle) {
        return handle.select("SELECT COUNT(*) FROM job WHERE " + OPEN)
                .mapTo(Integer.class)
                .one();
    }

    /** The newest first. */
    public List<Job> list() {
        return database.read(handle -> select(handle, "ORDER BY id DESC"));
    }

    public Optional<Job> find(long id) {
        return first("WHERE id = ?", id);
    }

    public Optional<Job> latest(String kind) {
        return first("WHERE kind = ? ORDER BY id DESC LIMIT 1", kind);
    }

    /** The oldest that has not ended. One that says it is running has lost its server. */
    public Optional<Job> next() {
        return first("WHERE " + OPEN + " ORDER BY id LIMIT 1");
    }

    /** Each name with its bytes. */
    public List<Map.Entry<String, byte[]>> files(long id) {
        return database.read(
                handle -> handle.select("SELECT name, content FROM job_file WHERE job_id = ? ORDER BY position", id)
                        .map((row, context) -> Map.entry(row.getString("name"), row.getBytes("content")))
                        .list());
    }

    /** Returns false if it has ended meanwhile. */
    public boolean start(long id) {
        return database.writeAside(handle -> handle.execute(
                        "UPDATE job SET state = 'running', starts = starts + 1, message = 'Starting.' WHERE id = ? AND "
                                + OPEN,
                        id))
                > 0;
    }

    /** For a job that was stopped through no fault of its own. */
    public void putBack(long id) {
        database.writeAside(handle -> handle.execute(
                "UPDATE job SET state = 'queued', starts = 0, message = 'It resumes when the server runs.' WHERE id = ? AND "
                        + OPEN,
                id));
    }

    public void clock(long id, double seconds) {
        database.read(handle -> handle.execute("UPDATE job SET seconds = ? WHERE id = ?", seconds, id));
    }

    public void progress(long id, @Nullable Integer percent, String message, @Nullable String result) {
        database.read(handle -> handle.execute(
                "UPDATE job SET percent = ?, message = ?, result = ? WHERE id = ? AND state = 'running'",
                percent,
                message,
                result,
                id));
    }

    /** Work that is stored counts as done, even if it was cancelled a moment before. */
    public void finish(long id, String message, String result) {
        end(
                id,
                "UPDATE job SET state = 'done', percent = 100, message = ?, result = ? WHERE id = ?",
                message,
                result,
                id);
    }

    /** Does nothing to a job that has ended. */
    public void fail(long id, String message) {
        end(id, "UPDATE job SET state = 'failed', message = ? WHERE id = ? AND " + OPEN, message, id);
    }

    /** Does nothing to a job that has ended. */
    public void cancel(long id) {
        end(
                id,
                "UPDATE job SET state = 'cancelled', message = 'What it had stored before stays.' WHERE id = ? AND "
                        + OPEN,
                id);
    }

    private void end(long id, String update, Object... arguments) {
        database.writeAside(handle ->
                handle.execute(update, arguments) + handle.execute("DELETE FROM job_file WHERE job_id = ?", id));
    }

    private Optional<Job> first(String condition, Object... arguments) {
        return database.read(handle -> select(handle, condition, arguments)).stream()
                .findFirst();
    }

    private static List<Job> select(Handle handle, String condition, Object... arguments) {
        return handle.select("SELECT * FROM job " + condition, arguments)
                .map((row, context) -> new Job(
                        row.getLong("id"),
                        row.getString("kind"),
                        row.getString("title"),
                        row.getString("request"),
                        Choices.parse("state", row.getString("state"), Job.State.values()),
                        row.getInt("starts"),
                        row.getDouble("seconds"),
                        row.getObject("percent", Integer.class),
                        row.getString("message"),
                        row.getString("result"),
                        row.getObject("submitted", OffsetDateTime.class).toInstant()))
                .list();
    }
}
