package org.cycat.fill.verify;

import java.util.List;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.store.Checksummed;
import org.cycat.catalog.store.DataFolder;
import org.cycat.catalog.store.StorageException;
import org.cycat.catalog.store.TableIndex;
import org.cycat.fill.Registry;
import org.cycat.fill.audit.Check;
import org.cycat.fill.audit.Status;
import org.cycat.fill.audit.Verification;

/** Checks a catalog while others may write to it. Work that is worth sharing runs in the caller's fork-join pool. */
public record Verifier(Registry registry, Check.Listener listener) {
    public static final Check DATABASE = new Check("database", "Database file");
    public static final Check CHECKSUMS = new Check("checksums", "Checksums");
    public static final Check INDEX = new Check("index", "Search indexes");

    /** The quick checks without that of the index, of a catalog that is {@linkplain Catalog#frozen frozen}. */
    public Status records(Catalog frozen) {
        return checkRecords(frozen).status();
    }

    /** The same, of the catalog in a folder. */
    public Status records(DataFolder folder) {
        return Catalog.readFrozen(folder, registry.schema(), this::records);
    }

    /** The quick checks, and with {@code deep} the others too. An index that is wrong is built anew. */
    public Status all(Catalog catalog, boolean deep) {
        try (Catalog frozen = catalog.frozen()) {
            Verification verification = checkRecords(frozen);
            checkIndexes(verification, catalog);
            if (deep) {
                registry.auditors().forEach(auditor -> auditor.verifyDeeply(verification, catalog));
            }
            return verification.status();
        }
    }

    /** Of a catalog that could not even be opened. */
    public static Status of(StorageException.Damaged damage) {
        return new Status(List.of(new Status.Part(
                DATABASE, 1, 1, List.of(new Status.Finding("the catalog", damage.problem)), List.of())));
    }

    private Verification checkRecords(Catalog frozen) {
        Verification verification = new Verification(frozen, listener);
        verification.run(DATABASE, findings -> {
            List<TableIndex> indexes = TableIndex.all(frozen.database());
            findings.expect(indexes.size());
            for (TableIndex index : indexes) {
                findings.guard(index.toString(), () -> {
                    if (!index.findsEveryRow()) {
                        findings.fault(index.toString(), "it does not find every row");
                    }
                });
                findings.advance(1);
            }
        });
        verification.run(CHECKSUMS, findings -> {
            findings.expect(Checksummed.count(frozen.database()));
            registry.schema()
                    .ledgers()
                    .forEach(ledger -> ledger.check(frozen.database(), findings::fault, () -> findings.advance(1)));
        });
        registry.auditors().forEach(auditor -> auditor.verify(verification));
        return verification;
    }

    private static void checkIndexes(Verification verification, Catalog catalog) {
        boolean trusted = verification.status().isClean();
        verification.run(INDEX, findings -> {
            if (!trusted) {
                // Building it anew would copy the damage into it.
                findings.note("index", "not checked, since the database is damaged");
                return;
            }
            findings.expect(catalog.schema().families().size());
            for (Family family : catalog.schema().families()) {
                catalog.index(family)
                        .check(comparison -> {
                            try (Catalog now = catalog.frozen()) {
                                comparison.accept(now.index(family));
                            }
                        })
                        .forEach(fault -> findings.fault("index " + family, fault));
                findings.advance(1);
            }
        });
    }
}
