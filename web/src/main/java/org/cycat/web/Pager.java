package org.cycat.web;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Links to the pages of a long list, which are counted from 1. */
public record Pager(int current, int last, IntFunction<String> href) {
    private static final int NEIGHBOURS = 2;

    /** The page nearest to the wanted one. */
    public static Pager of(long wanted, int items, int perPage, IntFunction<String> href) {
        int last = Math.max(1, (items + perPage - 1) / perPage);
        return new Pager((int) Math.min(wanted, last), last, href);
    }

    /** The first, the last and those near the current one. */
    public List<Integer> shown() {
        return IntStream.concat(
                        IntStream.of(1, last), IntStream.rangeClosed(current - NEIGHBOURS, current + NEIGHBOURS))
                .filter(page -> page >= 1 && page <= last)
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }
}
