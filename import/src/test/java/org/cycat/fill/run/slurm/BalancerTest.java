package org.cycat.fill.run.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cycat.fill.run.slurm.Runs.item;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;
import org.cycat.fill.computation.Item;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BalancerTest {
    private static final Work WORK = Runs.bases(1);

    private static List<Item> random(int count, int mostMegabytes) {
        Random random = new Random(count);
        return IntStream.range(0, count)
                .mapToObj(i -> item("e" + i, Math.pow(1000, random.nextDouble()), (long)
                        Math.pow(mostMegabytes, random.nextDouble())))
                .toList();
    }

    @Test
    void costsThatDifferAThousandfoldGiveTasksWithinAThousandth() {
        DoubleSummaryStatistics loads = Balancer.deal(WORK, random(2000, 1), 20).stream()
                .mapToDouble(Balancer::seconds)
                .summaryStatistics();
        assertThat(loads.getCount()).isEqualTo(20);
        assertThat(loads.getMax() / loads.getMin()).isLessThan(1.001);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 99, 100, 500})
    void everyEntryIsInOneTaskAndNoTaskIsEmpty(int count) {
        List<Item> items = random(100, 50_000);
        List<List<Item>> tasks = Balancer.deal(WORK, items, count);
        assertThat(tasks).hasSize(Math.min(count, 100)).noneMatch(List::isEmpty);
        assertThat(tasks.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(items);
    }

    @Test
    void aLargeEntryGetsItsOwnArrayAndNoArrayPassesTheLimit() {
        List<Item> items = new ArrayList<>(
                IntStream.range(0, 50).mapToObj(i -> item("e" + i, 6, 1)).toList());
        items.add(item("large", 3000, 10_000));
        List<JobArray> arrays = Cluster.draft(WORK, items, 6, Runs.USUAL, 3).arrays();
        assertThat(arrays).map(JobArray::tasks).containsExactly(List.of(0, 1, 2), List.of(3, 4), List.of(5));
        // (256 + 3·1 + 256)/0.9 and (256 + 3·10,000 + 256)/0.9, rounded up; 2 minutes and twice 1 or 50.
        assertThat(arrays)
                .map(JobArray::request)
                .containsExactly(new Request(768, 4), new Request(768, 4), new Request(34_048, 102));
    }

    @Test
    void moreCpusNeedMoreMemoryAndNeverLessTimeThanTheLongestEntry() {
        List<Item> items = List.of(item("a", 600, 1000), item("b", 120, 1), item("c", 120, 1));
        Request request = Request.of(Runs.bases(4), items);
        assertThat(request.minutes()).isEqualTo(2 + 2 * (10 + 1));
        assertThat(request.heapMegabytes(Runs.bases(4))).isBetween(12_000L, request.megabytes() - 256);
    }

    @Test
    void anAbsurdRequestIsRefused() {
        List<Item> items = List.of(new Item("a", "a", 1e30, 1e31, Long.MAX_VALUE));
        assertThatThrownBy(() -> Cluster.draft(WORK, items, null, Runs.USUAL, 10))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Narrow the query");
    }
}
