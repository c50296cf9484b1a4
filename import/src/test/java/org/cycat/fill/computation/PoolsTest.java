package org.cycat.fill.computation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.Threads;
import org.junit.jupiter.api.Test;

class PoolsTest {
    /** Its one thread cannot be replaced, so work that waited for another would fail or hang. */
    private final ForkJoinPool single = new ForkJoinPool(
            1, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, false, 1, 1, 1, null, 1, TimeUnit.MINUTES);

    @Test
    void aWorkerNeverWaitsForWorkInItsOwnQueue() {
        assertThat(Pools.call(single, () -> Pools.call(single, () -> Pools.map(List.of(1, 2, 3), k -> 2 * k))))
                .containsExactly(2, 4, 6);
    }

    @Test
    void noMoreThreadsWorkThanTheHeapHasRoomFor() {
        ForkJoinPool many = new ForkJoinPool(8);
        long memory = Budget.unlimited().bytes();
        assertThat(Stream.of(2 * memory, memory / 3, 1L).map(each -> Pools.callWithin(many, each, Threads::available)))
                .containsExactly(1, 3, 8);
        many.shutdown();
    }

    @Test
    void theFailureOfTheFirstItemIsThrown() {
        assertThatThrownBy(() -> Pools.map(IntStream.range(0, 100).boxed().toList(), k -> {
                    if (k >= 40) {
                        throw new BadInputException("Item " + k);
                    }
                    return k;
                }))
                .hasMessage("Item 40");
    }
}
