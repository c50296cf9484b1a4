package org.cycat.compute.metric.sampling;

import java.util.HexFormat;
import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.calculus.Complex;

/** Points for training, and others for validation. */
public record Dataset(Sample training, Sample validation) {
    private static final int VALIDATION_SHARE = 10;

    /** Nine tenths of the points are for training. */
    public static Dataset draw(Sampler sampler, int points, long seed) {
        int heldOut = points / VALIDATION_SHARE;
        if (heldOut < 1) {
            throw new BadInputException("A dataset takes at least %d points.".formatted(VALIDATION_SHARE));
        }
        return new Dataset(
                sampler.draw(points - heldOut, seed, Sampler.Purpose.TRAINING),
                sampler.draw(heldOut, seed, Sampler.Purpose.VALIDATION));
    }

    /** A checksum of the training points, by which a checkpoint knows them again. */
    public String digest() {
        long hash = training.size();
        for (int i = 0; i < training.size(); i++) {
            for (Complex z : training.point(i)) {
                hash = 31 * (31 * hash + Double.doubleToLongBits(z.re())) + Double.doubleToLongBits(z.im());
            }
        }
        return HexFormat.of().toHexDigits(hash);
    }
}
