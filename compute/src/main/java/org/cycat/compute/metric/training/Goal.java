package org.cycat.compute.metric.training;

import org.cycat.compute.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * When a run stops: at the first of these that is reached. Epochs and seconds count from the checkpoint's beginning,
 * so that a resumed run ends where the interrupted one would have.
 *
 * @param epochs the paper's two-phase epochs, or Gauss–Newton rounds
 * @param seconds wall time for sampling and training; the final measures come on top
 * @param sigma on the validation points; zero for no target
 */
public record Goal(int epochs, double seconds, double sigma) {
    public static final int MAX_EPOCHS = 100_000;
    public static final double MAX_SECONDS = 30 * 86_400;

    public static final int PAPER_EPOCHS = 50;
    public static final int BEST_SECONDS = 55;

    public Goal {
        if (epochs < 0 || epochs > MAX_EPOCHS) {
            throw new BadInputException("The number of epochs must be from 0 to %d.".formatted(MAX_EPOCHS));
        }
        if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
            throw new BadInputException(
                    "The number of seconds must be above 0 and at most %d.".formatted((long) MAX_SECONDS));
        }
        if (!(sigma >= 0 && sigma < 1)) {
            throw new BadInputException("The target σ must be at least 0 and below 1.");
        }
    }

    /** Takes what the user gave. With neither epochs nor seconds, that is 50 epochs, or 55 seconds for best. */
    public static Goal of(Recipe recipe, @Nullable Integer epochs, @Nullable Double seconds, @Nullable Double sigma) {
        double target = sigma == null ? 0 : sigma;
        if (epochs == null && seconds == null) {
            return recipe.equals(Recipe.BEST)
                    ? new Goal(MAX_EPOCHS, BEST_SECONDS, target)
                    : new Goal(PAPER_EPOCHS, MAX_SECONDS, target);
        }
        return new Goal(epochs == null ? MAX_EPOCHS : epochs, seconds == null ? MAX_SECONDS : seconds, target);
    }

    /** The same amount of work again, after what a checkpoint has had. */
    public Goal after(Epoch done) {
        return new Goal(
                (int) Math.min(MAX_EPOCHS, (long) epochs + done.number()),
                Math.min(MAX_SECONDS, seconds + done.seconds()),
                sigma);
    }

    /** The share of the epochs or of the seconds that is used, whichever is larger. */
    public double spent(Epoch done) {
        return Math.min(1, Math.max((double) done.number() / Math.max(1, epochs), done.seconds() / seconds));
    }
}
