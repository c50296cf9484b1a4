package org.cycat.tests.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.cycat.catalog.record.basis.AlgebraSystem;
import org.cycat.compute.Budget;
import org.cycat.compute.field.PrimeField;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.groebner.Groebner;
import org.cycat.compute.groebner.GroebnerResult;
import org.cycat.compute.groebner.JacobianIdeal;
import org.cycat.compute.link.CatalogPolynomial;
import org.cycat.compute.weights.WeightEnumeration;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.Pools;
import org.cycat.tests.Outside;
import org.cycat.tests.Run;

/** The engine beside Singular and Macaulay2, one core each, on the same random catalog polynomials. */
final class EngineBenchmark {
    private static final int WARM_UP_ENTRIES = 400;
    private static final int PEER_LIMIT_SECONDS = 60;

    /** Above 2^16 Macaulay2 silently leaves F4 for a slower algorithm. A prime this small may change a length. */
    private static final int F4_PRIME = 32003;

    private static final ForkJoinPool ONE_CORE = new ForkJoinPool(1);

    private EngineBenchmark() {}

    private record Timing(JacobianIdeal ideal, int length, double seconds) {}

    private static List<JacobianIdeal> sample(int from, int to, long seed) {
        List<WeightSystem> all = new ArrayList<>(WeightEnumeration.calabiYau(5));
        Collections.shuffle(all, new Random(seed));
        return all.subList(from, to).stream()
                .map(weights -> CatalogPolynomial.basis(weights).ideal())
                .toList();
    }

    /** One run, as the peers get. */
    private static Timing time(JacobianIdeal ideal, Function<Groebner, GroebnerResult> method) {
        return Pools.call(ONE_CORE, () -> {
            long started = System.nanoTime();
            Basis basis = (Basis) method.apply(new Groebner(ideal, Budget.unlimited()));
            return new Timing(ideal, basis.length(), (double) (System.nanoTime() - started) / 1e9);
        });
    }

    static void modular(int entries, long seed) {
        Function<Groebner, GroebnerResult> method = groebner -> groebner.modulo(PrimeField.LARGEST);
        List<JacobianIdeal> sample = sample(0, entries, seed);
        sample(entries, entries + WARM_UP_ENTRIES, seed).forEach(ideal -> time(ideal, method));
        System.gc();
        List<Timing> ours = sample.stream().map(ideal -> time(ideal, method)).toList();
        System.out.printf(
                "cycat modulo 2^31 - 1: %d entries in %.2f s%n",
                entries, ours.stream().mapToDouble(Timing::seconds).sum());
        report(
                "Singular std",
                ours,
                ours.stream()
                        .map(our -> singular(our, Integer.MAX_VALUE, "std(J)", 0))
                        .toList());
        report("Macaulay2 F4 modulo " + F4_PRIME, ours, macaulay2(ours));
    }

    static void rational(int entries, long seed) {
        Function<Groebner, GroebnerResult> method = groebner -> groebner.overRationals(progress -> {});
        List<Timing> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        sample(entries, entries + WARM_UP_ENTRIES, seed).stream()
                .filter(ideal -> ideal.weights().milnorNumber().intValue() < 6000)
                .forEach(ideal -> time(ideal, method));
        for (JacobianIdeal ideal : sample(0, entries, seed)) {
            Timing modular = time(ideal, Groebner::moduloLargePrime);
            double direct = singular(modular, 0, "groebner(J)", PEER_LIMIT_SECONDS);
            double byPrimes = singular(modular, 0, "modStd(J)", (int) Math.min(PEER_LIMIT_SECONDS, direct + 2));
            String line = "%-28s Singular groebner %.3f s, modStd %.3f s".formatted(ideal.weights(), direct, byPrimes);
            if (Double.isFinite(Math.min(direct, byPrimes))) {
                ours.add(time(ideal, method));
                theirs.add(Math.min(direct, byPrimes));
                line += ", cycat %.3f s".formatted(ours.get(ours.size() - 1).seconds());
            }
            System.out.println(line.replace("Infinity s", "stopped"));
        }
        report("The faster Singular, on the " + ours.size() + " it finished", ours, theirs);
    }

    /** Singular's own clock around the one call, so its start is not counted. Infinite if it passes a limit other than 0. */
    private static double singular(Timing our, int characteristic, String call, int limit) {
        String script = (call.startsWith("modStd") ? "LIB \"modstd.lib\"; int cores = setcores(1);\n" : "")
                + AlgebraSystem.SINGULAR.ringAndPolynomial(our.ideal(), characteristic)
                + "system(\"--ticks-per-sec\", 1000000); ideal J = jacob(f); int t = rtimer; ideal G = " + call
                + "; t = rtimer - t; print(string(size(G)) + \" \" + string(t)); quit;\n";
        Run run = Run.withInput(
                script,
                Outside.program("timeout"),
                "-s",
                "KILL",
                Integer.toString(limit),
                Outside.program("Singular"),
                "-q",
                "--no-rc");
        return run.status() != 0 ? Double.POSITIVE_INFINITY : checked(our, run.out()) / 1e6;
    }

    private static List<Double> macaulay2(List<Timing> ours) {
        StringBuilder script = new StringBuilder();
        for (Timing our : ours) {
            script.append(AlgebraSystem.MACAULAY2.ringAndPolynomial(our.ideal(), F4_PRIME))
                    .append("J = ideal jacobian ideal f; t = elapsedTiming groebnerBasis(J, Strategy => \"F4\");\n")
                    .append("print t#0;\n");
        }
        return Outside.macaulay2(script.toString()).lines().map(Double::valueOf).toList();
    }

    /** Reads "length time", and makes sure that the peer found a basis of our length. */
    private static double checked(Timing our, String answer) {
        String[] words = answer.strip().split(" ", -1);
        assertThat(words[0]).as("%s: %s", our.ideal().weights(), answer).isEqualTo(Integer.toString(our.length()));
        return Double.parseDouble(words[1]);
    }

    private static void report(String peer, List<Timing> ours, List<Double> theirs) {
        double total = theirs.stream().mapToDouble(Double::doubleValue).sum();
        ToDoubleFunction<Integer> ratio = k -> theirs.get(k) / ours.get(k).seconds();
        List<Integer> ranked = IntStream.range(0, ours.size())
                .boxed()
                .sorted(Comparator.comparingDouble(ratio))
                .toList();
        int worst = ranked.get(0);
        System.out.printf(
                "%s: %.1f s. cycat is %.0f times faster in total, %.0f times on the median entry, and %.1f times at worst, on %s (%.2f ms). Under 10 times: %d entries.%n",
                peer,
                total,
                total / ours.stream().mapToDouble(Timing::seconds).sum(),
                ratio.applyAsDouble(ranked.get(ranked.size() / 2)),
                ratio.applyAsDouble(worst),
                ours.get(worst).ideal().weights(),
                1000 * ours.get(worst).seconds(),
                ranked.stream().filter(k -> ratio.applyAsDouble(k) < 10).count());
    }
}
