package org.cycat.server.imports;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cycat.server.job.JobLook;

/** How an import looks among the jobs. */
public final class ImportLook implements JobLook {
    @Override
    public Optional<Feature> featured() {
        return Optional.of(new Feature(
                "Import a file",
                "CSV, JSON, PALP’s output, MLcCY7’s files or a CICY list, gzipped or not. Its values are"
                        + " compared with computed ones and never replace them. It is stored whole or not at all.",
                "Import",
                Map.of()));
    }

    @Override
    public List<String> tableKeys() {
        return List.of("place", "label", "column", "claimed", "ours");
    }
}
