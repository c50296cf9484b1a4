package org.cycat.server.groebner;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Collectors;
import org.cycat.catalog.export.JsonObject;
import org.cycat.compute.groebner.MonomialOrder;
import org.cycat.compute.link.GradedInvariants;
import org.cycat.compute.link.Link;
import org.cycat.compute.link.WeakEquivalence;
import org.cycat.compute.link.WeakEquivalence.Outcome;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.Pools;
import org.cycat.fill.parameter.Numbers;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import org.cycat.server.link.LinkReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Count the invariants from the bases of random polynomials in permuted variables, and compare them"
                        + " with the closed formulas: the experiment in section 3.3 of arXiv:2310.03064.")
public final class EquivalenceCommand extends Subcommand {
    private static final int MOST = 100_000;
    private static final String ROW = "%-24s %9s %8s  %-18s %-4s %s";

    @Option(
            names = "--permutations",
            paramLabel = "N",
            description = "Orders of the weights. Default: ${DEFAULT-VALUE}.")
    private String permutations = "10";

    @Option(names = "--polynomials", paramLabel = "N", description = "For each order. Default: ${DEFAULT-VALUE}.")
    private String polynomials = "50";

    @Option(names = "--field", paramLabel = "PRIME", description = "Default: ${DEFAULT-VALUE}. The paper has 101.")
    private String field = "2147483647";

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private String seed = "1";

    @Mixin
    private ThreadsOption threads;

    @Override
    protected Syntax syntax() {
        return Syntax.of(LinkReport.WEIGHTS).with(LinkReport.DEGREE, GroebnerRequest.ORDER);
    }

    @Override
    public Integer call() throws IOException {
        WeightSystem given = LinkReport.weights(arguments());
        Link link = Link.of(given);
        int count = (int) Numbers.parse("number of polynomials", polynomials, 1, MOST);
        WeakEquivalence experiment = new WeakEquivalence(
                count, MonomialOrder.of(arguments().get(GroebnerRequest.ORDER)), GroebnerRequest.prime(field));
        Random random = new Random(Numbers.parse("seed", seed, 0, Long.MAX_VALUE));
        List<WeightSystem> orders = WeakEquivalence.permutations(
                given, (int) Numbers.parse("number of permutations", permutations, 1, MOST), random);
        ForkJoinPool pool = threads.newPool();
        if (!json) {
            console.println(ROW.formatted("weights", "agree", "redrawn", "sasaki_hodge", "nu", "lengths (how often)"));
        }
        long agreeing = 0;
        for (WeightSystem permuted : orders) {
            Outcome outcome = Pools.call(pool, () -> experiment.run(permuted, random));
            agreeing += outcome.agreeing();
            print(outcome, count);
        }
        pool.shutdown();
        long total = (long) count * orders.size();
        console.note("%d of %d bases give the Milnor number, Hodge numbers and signature that the weights %s predict."
                .formatted(agreeing, total, link.weights()));
        return agreeing == total ? 0 : FAILED;
    }

    private void print(Outcome outcome, int count) throws IOException {
        GradedInvariants counted = outcome.counted();
        Integer nu = counted.nu(outcome.weights());
        if (json) {
            console.printJson(new JsonObject()
                    .put("weights", outcome.weights())
                    .put("polynomials", count)
                    .put("agreeing", outcome.agreeing())
                    .put("redrawn", outcome.singular())
                    .put("milnor", counted.milnor())
                    .put("sasaki_hodge", counted.sasakiHodge())
                    .put("nu", nu)
                    .put("lengths", outcome.lengths()));
        } else {
            console.println(ROW.formatted(
                    outcome.weights().join(" "),
                    outcome.agreeing() + "/" + count,
                    outcome.singular(),
                    counted.sasakiHodge().stream().map(String::valueOf).collect(Collectors.joining(" ")),
                    nu == null ? "-" : nu,
                    outcome.lengths().entrySet().stream()
                            .map(length -> length.getKey() + " (" + length.getValue() + ")")
                            .collect(Collectors.joining(", "))));
        }
    }
}
