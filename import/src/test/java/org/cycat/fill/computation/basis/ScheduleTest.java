package org.cycat.fill.computation.basis;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cycat.compute.regression.Forecaster;
import org.cycat.compute.regression.Trial;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightSystem;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private static final long MB = 1 << 20;
    private static final List<WeightSystem> SYSTEMS = WeightEnumeration.calabiYau(5).stream()
            .filter(weights -> weights.degree() <= 45)
            .toList();

    @Test
    void jobsInProgressStayWithinTheMemoryAndOneThatIsTooLargeRunsAlone() {
        Random random = new Random(1);
        Map<WeightSystem, Long> needs = SYSTEMS.stream()
                .limit(60)
                .collect(Collectors.toMap(weights -> weights, weights -> random.nextLong(1, 13) * MB));
        Schedule schedule = new Schedule(
                needs.entrySet().stream()
                        .map(need -> new Schedule.Job(need.getKey(), 1, need.getValue()))
                        .toList(),
                10 * MB);
        List<WeightSystem> running = new ArrayList<>();
        List<List<WeightSystem>> seen = new ArrayList<>();
        Runnable worker = () -> {
            while (schedule.runNext(weights -> {
                synchronized (running) {
                    running.add(weights);
                    seen.add(List.copyOf(running));
                }
                LockSupport.parkNanos(2_000_000);
                synchronized (running) {
                    running.remove(weights);
                }
            })) {
                assertThat(schedule.timeLeft()).isPresent();
            }
        };
        Stream.generate(() -> CompletableFuture.runAsync(worker, work -> new Thread(work).start()))
                .limit(4)
                .toList()
                .forEach(CompletableFuture::join);
        assertThat(seen)
                .hasSize(60)
                .allMatch(together -> together.size() == 1
                        || together.stream()
                                        .mapToLong(weights -> needs.getOrDefault(weights, 0L))
                                        .sum()
                                <= 10 * MB);
        assertThat(schedule.timeLeft()).contains(Duration.ZERO);
    }

    @Test
    void theLongestComeFirst() {
        // A made-up cost that the features determine, since real times would make this a timed test.
        List<Trial> trials = SYSTEMS.stream()
                .map(weights ->
                        new Trial(weights, 1, 1, (double) weights.milnorNumber().longValue(), MB))
                .toList();
        Schedule schedule = Schedule.predicted(SYSTEMS, Forecaster.from(trials, 1), 100 * MB);
        List<Long> order = new ArrayList<>();
        SYSTEMS.forEach(unused ->
                schedule.runNext(weights -> order.add(weights.milnorNumber().longValue())));
        assertThat(order).hasSameSizeAs(SYSTEMS);
        assertThat(IntStream.range(1, order.size())).allMatch(k -> order.get(k) < 1.02 * order.get(k - 1));
    }
}
