package org.cycat.fill.run.slurm;

import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.apache.lucene.util.IOUtils;
import org.cycat.catalog.store.StorageException;
import org.cycat.compute.BadInputException;
import org.cycat.fill.computation.Item;
import org.cycat.fill.merge.Merge;
import org.cycat.fill.merge.MergeReport;

/**
 * What one task has finished, in parts. A part is a copy of a closed catalog, with a list of the entries that are done
 * in it. It never changes and is never opened where it lies, so H2 meets neither the network nor another host's lock.
 */
record Results(Path folder) {
    private static final String PART = "part-";
    private static final String LABELS = "labels.txt";

    List<Path> parts() throws IOException {
        return RunFolder.list(folder).stream()
                .filter(path -> path.getFileName().toString().startsWith(PART))
                .toList();
    }

    Set<String> done() throws IOException {
        Set<String> labels = new HashSet<>();
        for (Path part : parts()) {
            labels.addAll(Files.readAllLines(part.resolve(LABELS)));
        }
        return labels;
    }

    void publish(Path closedCatalog, Collection<String> labels) throws IOException {
        String name = PART + UUID.randomUUID();
        Path hidden = folder.resolve("." + name);
        FileUtils.copyDirectory(closedCatalog.toFile(), hidden.toFile());
        Files.write(hidden.resolve(LABELS), labels);
        // If the node fails just after the renaming, the part must not be a name without its content.
        for (File file : FileUtils.listFiles(hidden.toFile(), null, true)) {
            IOUtils.fsync(file.toPath(), false);
        }
        Files.move(hidden, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    static MergeReport merge(Path part, Merge merge, Merge.Origin origin) throws IOException {
        Path temporary = Files.createTempDirectory("cycat");
        try {
            // Under its own name, which the catalog records as the source.
            Path copy = temporary.resolve(part.getFileName());
            FileUtils.copyDirectory(part.toFile(), copy.toFile());
            return merge.from(copy, origin);
        } catch (BadInputException | StorageException damaged) {
            throw new StorageException(
                    "Cannot merge %s. If it is damaged, delete it and resubmit. %s"
                            .formatted(part, damaged.getMessage()),
                    damaged);
        } finally {
            FileUtils.deleteDirectory(temporary.toFile());
        }
    }

    /** The latest state of a long entry that is in no part yet. */
    Path checkpoint(Item item) {
        return folder.resolve(URLEncoder.encode(item.label(), StandardCharsets.UTF_8) + ".checkpoint");
    }
}
