package org.cycat.compute.metric.training;

import java.util.Objects;
import java.util.function.Supplier;
import org.cycat.compute.metric.network.AdamState;
import org.cycat.compute.metric.network.PhiModel;
import org.jspecify.annotations.Nullable;

/** A trainer that keeps, of the models that it passes through, the one with the least σ that is positive at all held-out points. */
abstract class SelectingTrainer implements Trainer {
    /** It does not use Adam, and hands that state on as it came. */
    private final AdamState adam;

    private PhiModel best;
    private @Nullable Validation bestValidation;

    SelectingTrainer(PhiModel start, AdamState adam) {
        best = start;
        this.adam = adam;
    }

    /** Returns whether the model is kept. The first that is offered always is. */
    final boolean offer(Validation validation, Supplier<PhiModel> model) {
        if (bestValidation != null && !(validation.nonPositive() == 0 && validation.sigma() < bestValidation.sigma())) {
            return false;
        }
        best = model.get();
        bestValidation = validation;
        return true;
    }

    @Override
    public final PhiModel model() {
        return best;
    }

    @Override
    public final Validation validation() {
        return Objects.requireNonNull(bestValidation);
    }

    @Override
    public final AdamState adam() {
        return adam;
    }
}
