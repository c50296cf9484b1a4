package org.cycat.fill.audit;

import java.util.List;
import org.cycat.catalog.store.StorageException;

/** What a verification found, check by check. */
public record Status(List<Part> parts) {
    /** Something about one row, such as "basis cy3 1-1-1-1-1". */
    public record Finding(String row, String problem) {
        @Override
        public String toString() {
            return row + ": " + problem;
        }
    }

    /**
     * The result of one check.
     *
     * @param checked how many things it looked at
     * @param faultCount how many faults it found, of which {@code faults} has the first thousand
     * @param notes what is worth knowing, but is not wrong
     */
    public record Part(Check check, long checked, long faultCount, List<Finding> faults, List<Finding> notes) {}

    public boolean isClean() {
        return faultCount() == 0;
    }

    public long faultCount() {
        return parts.stream().mapToLong(Part::faultCount).sum();
    }

    public List<Finding> faults() {
        return parts.stream().flatMap(part -> part.faults().stream()).toList();
    }

    /** Fails unless it is clean, with a sentence that says what is damaged and what is therefore not done. */
    public void requireClean(String refusal) {
        requireClean(refusal, "");
    }

    public void requireClean(String refusal, String advice) {
        if (!isClean()) {
            throw new StorageException(
                    "%s Faults: %d. The first is in %s. %s"
                            .formatted(refusal, faultCount(), faults().get(0), advice)
                            .strip(),
                    null);
        }
    }
}
