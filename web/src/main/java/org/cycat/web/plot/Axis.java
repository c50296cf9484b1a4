package org.cycat.web.plot;

import java.util.ArrayList;
import java.util.List;

/** Places integers between two coordinates. */
public final class Axis {
    private static final int TICKS = 6;
    private static final double MARGIN = 0.03;

    private final String symbol;
    private final boolean logarithmic;
    private final long least;
    private final long greatest;
    private final double low;
    private final double high;
    private final double from;
    private final double to;

    public record Tick(double position, String text) {}

    private Axis(
            String symbol, long least, long greatest, boolean logarithmic, boolean fromZero, double from, double to) {
        this.symbol = symbol;
        this.logarithmic = logarithmic;
        this.least = least;
        this.greatest = greatest;
        this.from = from;
        this.to = to;
        double margin = least == greatest ? 1 : MARGIN * (scale((double) greatest) - scale((double) least));
        low = fromZero ? 0 : scale((double) least) - margin;
        high = scale((double) greatest) + margin;
    }

    public static Axis horizontal(String symbol, long least, long greatest, boolean logarithmic) {
        return new Axis(symbol, least, greatest, logarithmic, false, Plot.LEFT, Plot.RIGHT);
    }

    public static Axis vertical(String symbol, long least, long greatest, boolean logarithmic) {
        return new Axis(symbol, least, greatest, logarithmic, false, Plot.BOTTOM, Plot.TOP);
    }

    /** The vertical axis under bars, which stand on zero. */
    public static Axis heights(String symbol, long greatest, boolean logarithmic) {
        return new Axis(symbol, 0, Math.max(1, greatest), logarithmic, true, Plot.BOTTOM, Plot.TOP);
    }

    /** The inverse hyperbolic sine is logarithmic for large values, and also places zero and negative ones. */
    private double scale(double value) {
        return logarithmic ? Math.copySign(Math.log(Math.abs(value) + Math.hypot(value, 1)), value) : value;
    }

    /** Rounded to a tenth, which keeps the SVG short. */
    public double position(double value) {
        return Math.rint(10 * (from + (to - from) * (scale(value) - low) / (high - low))) / 10;
    }

    public String symbol() {
        return symbol;
    }

    /** The least of 1, 2, 5, 10, 20, … that divides a span into at most so many parts. */
    public static long roundStep(long span, int parts) {
        for (long power = 1; ; power *= 10) {
            for (long step : new long[] {power, 2 * power, 5 * power}) {
                if (span <= step * parts) {
                    return step;
                }
            }
        }
    }

    public List<Tick> ticks() {
        List<Long> values = new ArrayList<>(List.of(0L));
        for (long power = 1; power <= Math.max(-least, greatest); power *= 10) {
            values.addAll(List.of(power, -power));
        }
        values.removeIf(value -> value < least || value > greatest || (least < 0 && Math.abs(value) == 1));
        if (!logarithmic || values.size() < 2) {
            values.clear();
            long step = roundStep(greatest - least, TICKS);
            for (long value = Math.floorDiv(least, step) * step; scale((double) value) <= high; value += step) {
                if (scale((double) value) >= low) {
                    values.add(value);
                }
            }
        }
        return values.stream()
                .map(value -> new Tick(position((double) value), brief(value)))
                .toList();
    }

    private static String brief(long value) {
        String text = Math.abs(value) >= 10_000 && value % 1000 == 0 ? value / 1000 + "k" : Long.toString(value);
        return text.replace("000k", "M").replace('-', '−');
    }
}
