package org.cycat.server.metric;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import javax.imageio.ImageIO;
import org.cycat.compute.metric.measure.Slice;
import org.cycat.fill.parameter.Numbers;
import org.cycat.web.MetricView;

/** Draws the values of a {@link Slice}, from blue through white to red. Missing values are left clear. */
final class Heatmaps {
    private static final int[] BLUE = {0x1f, 0x5a, 0x88};
    private static final int[] WHITE = {0xf7, 0xf5, 0xef};
    private static final int[] RED = {0xa2, 0x32, 0x1c};

    /** The share of the values that may lie beyond each end of the scale, so that a few peaks do not flatten it. */
    private static final double CLIPPED = 0.01;

    private Heatmaps() {}

    /** With a scale from −limit to limit. */
    static MetricView.Picture aroundZero(String title, double[] values, double limit) {
        return picture(title, values, -limit, limit);
    }

    static MetricView.Picture of(String title, double[] values) {
        double[] sorted =
                DoubleStream.of(values).filter(Double::isFinite).sorted().toArray();
        int clipped = (int) (CLIPPED * sorted.length);
        double least = sorted.length == 0 ? 0 : sorted[clipped];
        double greatest = sorted.length == 0 ? 0 : sorted[sorted.length - 1 - clipped];
        return picture(title, values, least, greatest);
    }

    private static MetricView.Picture picture(String title, double[] values, double low, double high) {
        return new MetricView.Picture(
                title,
                image(Slice.PIXELS, Slice.PIXELS, k -> high == low ? 0.5 : (values[k] - low) / (high - low)),
                image(Slice.PIXELS, 1, k -> k / (Slice.PIXELS - 1.0)),
                Numbers.digits(low, 3),
                Numbers.digits(high, 3));
    }

    private static String image(int width, int height, IntToDoubleFunction level) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int k = 0; k < width * height; k++) {
            image.setRGB(k % width, k / width, colour(level.applyAsDouble(k)));
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray());
    }

    private static int colour(double level) {
        if (Double.isNaN(level)) {
            return 0;
        }
        int[] end = level < 0.5 ? BLUE : RED;
        double strength = Math.min(1, Math.abs(2 * level - 1));
        int argb = 0xff;
        for (int channel = 0; channel < end.length; channel++) {
            argb = (argb << Byte.SIZE) | (int) (WHITE[channel] + strength * (end[channel] - WHITE[channel]));
        }
        return argb;
    }
}
