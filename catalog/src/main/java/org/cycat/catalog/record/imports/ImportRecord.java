package org.cycat.catalog.record.imports;

/**
 * A file that was imported. Its rows in the catalog have the same revision.
 *
 * @param sha256 of the file's bytes
 * @param records how many weight systems or configurations it has
 * @param agreeing its values that were compared with computed ones and found equal
 * @param disagreeing those that were not; only the first {@link #KEPT_DISAGREEMENTS} are kept
 */
public record ImportRecord(String name, String sha256, String format, int records, long agreeing, long disagreeing) {
    public static final int KEPT_DISAGREEMENTS = 100_000;

    /** The file as a citation names it. */
    public static String source(String name, String sha256) {
        return name + ", SHA-256 " + sha256;
    }
}
