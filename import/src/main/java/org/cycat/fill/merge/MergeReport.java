package org.cycat.fill.merge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.audit.Status;
import org.cycat.fill.audit.Transfer;

/**
 * What a merge took, or would take.
 *
 * @param taken how many of each of the {@linkplain Auditor#tallies tallies} were new here
 * @param conflicts where the two catalogs differ, and ours was kept
 * @param declined what the other has that was not taken, since it is false or cannot be checked here
 */
public record MergeReport(Map<String, Long> taken, List<Transfer.Conflict> conflicts, List<Status.Finding> declined) {
    /** With every tally at zero. */
    public static MergeReport empty(List<Auditor> auditors) {
        Map<String, Long> none = new LinkedHashMap<>();
        auditors.forEach(auditor -> auditor.tallies().forEach(tally -> none.put(tally, 0L)));
        return new MergeReport(none, List.of(), List.of());
    }

    public MergeReport plus(MergeReport other) {
        Map<String, Long> sums = new LinkedHashMap<>(taken);
        other.taken.forEach((tally, count) -> sums.merge(tally, count, Long::sum));
        return new MergeReport(
                sums,
                Stream.concat(conflicts.stream(), other.conflicts.stream()).toList(),
                Stream.concat(declined.stream(), other.declined.stream()).toList());
    }

    public boolean tookNothing() {
        return taken.values().stream().allMatch(count -> count == 0);
    }
}
