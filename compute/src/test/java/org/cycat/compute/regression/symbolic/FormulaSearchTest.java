package org.cycat.compute.regression.symbolic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.cycat.compute.Budget;
import org.cycat.compute.LimitExceededException;
import org.junit.jupiter.api.Test;
import smile.math.MathEx;

class FormulaSearchTest {
    private static final Expression X = new Expression.Variable(0, "x");
    private static final Expression Y = new Expression.Variable(1, "y");

    private static Observations planted(long seed, ToDoubleFunction<double[]> formula) {
        Random random = new Random(seed);
        double[][] rows = Stream.generate(
                        () -> random.ints(3, 1, 40).asDoubleStream().toArray())
                .limit(120)
                .toArray(double[][]::new);
        return new Observations(
                List.of("x", "y", "z"),
                MathEx.transpose(rows),
                Arrays.stream(rows).mapToDouble(formula).toArray());
    }

    private static List<Expression> front(Observations data) {
        return new FormulaSearch(FormulaSearch.USUAL_SIZE, 40_000, 1).front(data, Budget.unlimited());
    }

    private static void assertRecovered(int size, ToDoubleFunction<double[]> formula) {
        List<Expression> front = front(planted(1, formula));
        Expression found = front.get(front.size() - 1);
        assertThat(planted(2, formula).satisfy(found)).as(found.toString()).isTrue();
        assertThat(found.size()).as(found.toString()).isLessThanOrEqualTo(size);
    }

    @Test
    void plantedFormulasAreRecoveredAndHoldOnOtherData() {
        assertRecovered(7, v -> 2 * v[0] - 2 * v[1]);
        assertRecovered(9, v -> 3.5 * v[0] * v[1] / v[2] - 7);
        assertRecovered(15, v -> (v[0] + v[1]) * (v[0] - v[2]) / v[1]);
    }

    @Test
    void constantsInsideATermAreFitted() {
        assertRecovered(11, v -> 12 * v[0] / (v[1] + 0.77) + v[2]);
    }

    @Test
    void noiseIsNotTakenForALawAndTheFrontOnlyImproves() {
        Random noise = new Random(3);
        Observations data = planted(1, v -> v[0] * v[1] + noise.nextGaussian());
        List<Expression> front = front(data);
        assertThat(front).noneMatch(data::satisfy).allMatch(formula -> formula.size() <= FormulaSearch.USUAL_SIZE);
        assertThat(front.stream().map(Expression::toString)).containsAnyOf("x*y", "y*x");
        assertThat(front.stream().map(Expression::size).toList()).isSorted().doesNotHaveDuplicates();
        assertThat(front.stream().map(formula -> -data.error(formula)).toList()).isSorted();
    }

    @Test
    void aSeedGivesTheSameFormulasOnAnyNumberOfThreads() {
        Observations data = planted(1, v -> Math.sqrt(v[0] + v[1]));
        List<List<Expression>> fronts = Stream.of(1, 3)
                .map(threads -> new ForkJoinPool(threads)
                        .submit(() -> new FormulaSearch(15, 4000, 5).front(data, Budget.unlimited()))
                        .join())
                .toList();
        assertThat(fronts.get(0)).hasSizeGreaterThan(2).isEqualTo(fronts.get(1));
    }

    @Test
    void aSearchStopsAtItsTimeLimit() {
        assertThatThrownBy(() -> new FormulaSearch(25, Long.MAX_VALUE, 1)
                        .front(planted(1, v -> v[0]), new Budget(Duration.ZERO, 1)))
                .isInstanceOf(LimitExceededException.class);
    }

    @Test
    void formulasPrintWithTheBracketsTheyNeed() {
        assertThat(Operator.MINUS.of(X, X.plus(Y))).hasToString("x - (x + y)");
        assertThat(X.plus(Y).over(X.times(Y))).hasToString("(x + y)/(x*y)");
        assertThat(X.over(Y).times(new Expression.Constant(-1e-7))).hasToString("x/y*(-0.0000001)");
    }
}
