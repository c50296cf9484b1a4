package org.cycat.fill.computation.shelved;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.shelved.ShelvedFamily;
import org.cycat.catalog.record.RecordKind;
import org.cycat.catalog.record.shelf.Shelf;
import org.cycat.fill.audit.Audit;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.audit.Check;
import org.cycat.fill.audit.Transfer;
import org.cycat.fill.audit.Verification;
import org.cycat.fill.computation.FamilyComputation;
import org.cycat.fill.computation.Workplace;
import org.cycat.fill.parameter.Arguments;

/** Lists the entries of a {@link ShelvedFamily}. That must be quick, since every verification and merge does it again. */
public final class Enumeration<E extends Record & Entry> extends FamilyComputation implements Auditor {
    private final ShelvedFamily<E> family;
    private final Supplier<List<E>> entries;

    public Enumeration(ShelvedFamily<E> family, Supplier<List<E>> entries) {
        super(family.shelf().toString(), "List the entries of the family " + family + ".");
        this.family = family;
        this.entries = entries;
    }

    @Override
    public boolean appliesTo(Family other) {
        return other.equals(family);
    }

    @Override
    public boolean enumerates() {
        return true;
    }

    @Override
    public boolean isDone(Catalog catalog, Family unused) {
        return catalog.listing(family).isComplete();
    }

    @Override
    public int fill(Family unused, Arguments given, Workplace at) {
        if (isDone(at.catalog(), family)) {
            return 0;
        }
        List<E> all = at.inPool(entries);
        at.catalog()
                .transact(transaction ->
                        all.forEach(entry -> family.shelf().add(transaction, family, entry.label(), entry)));
        return all.size();
    }

    @Override
    public List<Auditor> auditors() {
        return List.of(this);
    }

    @Override
    public RecordKind kind() {
        return family.shelf();
    }

    @Override
    public void verify(Verification verification) {
        verification.run(Check.FORMULAS, findings -> {
            List<Shelf.Shelved<E>> stored = stored(verification.frozen());
            Map<String, E> expected = stored.isEmpty()
                    ? Map.of()
                    : entries.get().stream().collect(Collectors.toMap(Entry::label, entry -> entry));
            for (Shelf.Shelved<E> entry : stored) {
                if (!entry.value().equals(expected.get(entry.label()))) {
                    findings.fault(family + " " + entry.label(), "it is not what listing the family gives");
                }
            }

            findings.advance(stored.size());
        });
    }

    private List<Shelf.Shelved<E>> stored(Catalog catalog) {
        List<Shelf.Shelved<E>> stored = new ArrayList<>();
        family.shelf().readAfter(catalog.database(), family, 0, stored::addAll);
        return stored;
    }

    /** Their verification has shown that their entries are right, so they are all if they are as many. */
    @Override
    public Consumer<Transfer> audit(Audit audit) {
        List<Shelf.Shelved<E>> theirs = stored(audit.theirs());
        boolean whole = theirs.isEmpty() || theirs.size() == entries.get().size();
        if (!whole) {
            audit.decline("family " + family, "it has only %d of the entries".formatted(theirs.size()));
        }
        return transfer -> {
            if (whole && !isDone(audit.ours(), family)) {
                theirs.forEach(entry -> family.shelf()
                        .add(transfer.take(toString(), 1, entry.provenance()), family, entry.label(), entry.value()));
            }
        };
    }
}
