package org.cycat.catalog.index;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.CheckIndex;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PointValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.cycat.catalog.column.Columns;
import org.cycat.catalog.column.Entry;
import org.cycat.catalog.family.Listing;

/**
 * Compares an index with its entries in one number for each document: a hash of every doc value, point and term that it
 * has is added, and a hash of every one that it should have is subtracted.
 */
final class IndexCheck {
    private enum Role {
        SHOWN,
        POINT,
        TERM
    }

    private final long[] balance;
    private final TermsEnum keys;
    private final List<String> differences = new ArrayList<>();

    private IndexCheck(DirectoryReader reader) throws IOException {
        balance = new long[reader.maxDoc()];
        Terms labels = MultiTerms.getTerms(reader, Documents.KEY);
        keys = labels == null ? TermsEnum.EMPTY : labels.iterator();
    }

    static boolean isWellFormed(Directory directory) throws IOException {
        try (CheckIndex lucene = new CheckIndex(directory)) {
            lucene.setThreadCount(1);
            return lucene.checkIndex().clean;
        }
    }

    /** The index must be at the revision of the listing. */
    static List<String> differences(Directory directory, Listing listing, Columns columns) throws IOException {
        try (DirectoryReader reader = DirectoryReader.open(directory)) {
            IndexCheck check = new IndexCheck(reader);
            if (reader.hasDeletions()) {
                check.differences.add("documents have been deleted from it");
            }
            for (LeafReaderContext leaf : reader.leaves()) {
                for (FieldInfo field : leaf.reader().getFieldInfos()) {
                    check.add(leaf.reader(), leaf.docBase, field.name);
                }
            }
            listing.readAfter(0, page -> check.subtract(page, entry -> Documents.of(entry, columns)));
            listing.read(
                    listing.changedSince(0),
                    page -> check.subtract(page, entry -> Arrays.asList(Documents.storedValues(entry, columns))));
            return check.unbalanced();
        }
    }

    private void add(LeafReader leaf, int base, String field) throws IOException {
        NumericDocValues numbers = leaf.getNumericDocValues(field);
        while (numbers != null && numbers.nextDoc() != NO_MORE_DOCS) {
            balance[base + numbers.docID()] += hash(Role.SHOWN, field, numbers.longValue());
        }
        BinaryDocValues texts = leaf.getBinaryDocValues(field);
        while (texts != null && texts.nextDoc() != NO_MORE_DOCS) {
            balance[base + texts.docID()] += hash(Role.SHOWN, field, texts.binaryValue());
        }
        Terms terms = leaf.terms(field);
        for (TermsEnum term = terms == null ? TermsEnum.EMPTY : terms.iterator(); term.next() != null; ) {
            for (PostingsEnum documents = term.postings(null); documents.nextDoc() != NO_MORE_DOCS; ) {
                balance[base + documents.docID()] += hash(Role.TERM, field, term.term());
            }
        }
        PointValues points = leaf.getPointValues(field);
        if (points != null) {
            points.intersect(new PointValues.IntersectVisitor() {
                @Override
                public void visit(int document) {
                    throw new IllegalStateException("No cell was said to lie inside");
                }

                @Override
                public void visit(int document, byte[] value) {
                    balance[base + document] += hash(Role.POINT, field, new BytesRef(value));
                }

                @Override
                public PointValues.Relation compare(byte[] least, byte[] greatest) {
                    return PointValues.Relation.CELL_CROSSES_QUERY;
                }
            });
        }
    }

    private void subtract(List<? extends Entry> entries, Function<Entry, Iterable<? extends IndexableField>> fields) {
        long[] sums = entries.parallelStream()
                .mapToLong(entry -> sum(fields.apply(entry)))
                .toArray();
        try {
            for (int k = 0; k < sums.length; k++) {
                String label = entries.get(k).label();
                if (balance.length > 0 && keys.seekExact(new BytesRef(label))) {
                    balance[keys.postings(null).nextDoc()] -= sums[k];
                } else {
                    differences.add("it lacks " + label);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> unbalanced() throws IOException {
        if (balance.length > 0 && keys.seekCeil(new BytesRef()) != TermsEnum.SeekStatus.END) {
            do {
                for (PostingsEnum documents = keys.postings(null); documents.nextDoc() != NO_MORE_DOCS; ) {
                    if (balance[documents.docID()] != 0) {
                        differences.add(
                                "it differs from the database at " + keys.term().utf8ToString());
                        balance[documents.docID()] = 0;
                    }
                }
            } while (keys.next() != null);
        }
        if (Arrays.stream(balance).anyMatch(rest -> rest != 0)) {
            differences.add("it has a document without a label");
        }
        return differences.stream().distinct().toList();
    }

    private static long sum(Iterable<? extends IndexableField> fields) {
        long sum = 0;
        for (IndexableField field : fields) {
            DocValuesType type = field.fieldType().docValuesType();
            if (type == DocValuesType.NUMERIC) {
                Number value = field.numericValue();
                sum += value == null ? 0 : hash(Role.SHOWN, field.name(), value.longValue());
            } else if (type == DocValuesType.BINARY) {
                sum += field.binaryValue() == null ? 0 : hash(Role.SHOWN, field.name(), field.binaryValue());
            } else if (field.fieldType().pointDimensionCount() > 0) {
                sum += hash(Role.POINT, field.name(), field.binaryValue());
            } else {
                BytesRef term = field.binaryValue();
                sum += hash(Role.TERM, field.name(), term != null ? term : new BytesRef(field.stringValue()));
            }
        }
        return sum;
    }

    private static long hash(Role role, String field, BytesRef value) {
        return hash(role, field, StringHelper.murmurhash3_x86_32(value, 0));
    }

    private static long hash(Role role, String field, long value) {
        return mix(value + mix(31L * field.hashCode() + role.name().hashCode()));
    }

    /** A bijection that scatters the bits, so that errors in two values do not cancel. */
    private static long mix(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
