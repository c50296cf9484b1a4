package org.cycat.fill.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.cycat.catalog.store.StorageException;
import org.cycat.fill.audit.Status.Finding;

/** Gathers the result of one check from any thread. */
public final class Findings {
    private static final int KEPT = 1000;

    private final Check check;
    private final Check.Listener listener;
    private final List<Finding> faults = new ArrayList<>();
    private final List<Finding> notes = new ArrayList<>();
    private long total;
    private long checked;
    private long faultCount;

    Findings(Check check, Check.Listener listener) {
        this.check = check;

        this.listener = listener;
    }

    /** So many more things are to be checked. */
    public synchronized void expect(long count) {
        total += count;
    }

    public synchronized void fault(String row, String problem) {
        if (++faultCount <= KEPT) {
            faults.add(new Finding(row, problem));
        }
    }

    public synchronized void note(String row, String remark) {
        notes.add(new Finding(row, remark));
    }

    public synchronized void advance(int count) {
        checked += count;
        listener.progress(check, checked, Math.max(checked, total));
    }

    /** Damaged values can make the code that reads them fail in any way, and that is a finding, not a bug. */
    public void guard(String row, Runnable work) {
        try {
            work.run();
        } catch (StorageException.Unavailable noFaultOfTheData) {
            throw noFaultOfTheData;
        } catch (RuntimeException e) {
            String reason = e instanceof StorageException.Damaged damage
                    ? damage.problem
                    : Objects.requireNonNullElse(e.getMessage(), "it is malformed");
            fault(row, "cannot be checked: " + reason.replaceFirst("\\.$", ""));
        }
    }

    /** After a fault, of a catalog that may be read-only. */
    public void repair(String row, Runnable work) {
        try {
            work.run();
            note(row, "it has been corrected");
        } catch (StorageException e) {
            note(
                    row,
                    "it could not be corrected: "
                            + String.valueOf(e.getMessage()).replaceFirst("\\.$", ""));
        }
    }

    synchronized Status.Part part() {
        return new Status.Part(check, checked, faultCount, sorted(faults), sorted(notes));
    }

    private static List<Finding> sorted(List<Finding> findings) {
        return findings.stream().sorted(Comparator.comparing(Finding::row)).toList();
    }
}
