package org.cycat.catalog.store;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tables of each format. They are read from the migrations, so a new table is in every backup unasked. */
public final class Tables {
    /** Work in progress, which backups leave out. */
    public static final List<String> NOT_KEPT = List.of("JOB", "JOB_FILE", "ENUMERATION_PART");

    private static final Pattern STATEMENT =
            Pattern.compile("(?im)^\\s*(CREATE|DROP) TABLE (?:IF (?:NOT )?EXISTS )?(\\w+)");

    private Tables() {}

    /** What a backup holds, in the order of creation, which puts every table after those that it refers to. */
    static List<String> of(int format) {
        Set<String> tables = new LinkedHashSet<>();
        for (String script : Migrations.SCRIPTS.subList(0, format)) {
            for (Matcher statement = STATEMENT.matcher(Resources.text("migrations/" + script + ".sql"));
                    statement.find(); ) {
                String table = statement.group(2).toUpperCase(Locale.ROOT);
                if (statement.group(1).equalsIgnoreCase("DROP")) {
                    tables.remove(table);
                } else if (!NOT_KEPT.contains(table)) {
                    tables.add(table);
                }
            }
        }
        return List.copyOf(tables);
    }
}
