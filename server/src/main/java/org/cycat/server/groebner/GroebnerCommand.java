package org.cycat.server.groebner;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import org.cycat.catalog.Catalog;
import org.cycat.catalog.record.basis.BasisFormat;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.LimitExceededException;
import org.cycat.compute.groebner.Basis;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.computation.Pools;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Numbers;
import org.cycat.fill.reader.WeightList;
import org.cycat.server.cli.Bar;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;
import org.cycat.server.cli.ThreadsOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Compute the reduced Gröbner basis of a Jacobian ideal afresh. Needs no catalog.",
        footer = {
            "%nExamples:",
            "  cycat groebner 4,11,60,75,90",
            "  cycat groebner --polynomial 'x^3 + x y^3 + z^2' --field Q --format singular",
            "  cycat groebner 1,1,1,1,1 --reduce 'z1^15'"
        })
public final class GroebnerCommand extends Subcommand {

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "A file with a weight system on each line, or - for standard input.")
    private @Nullable Path from;

    @Option(names = "--polynomial-file", paramLabel = "FILE", description = "Read the polynomial from a file, or -.")
    private @Nullable Path polynomialFile;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Stop a basis that takes longer to read, compute and print. Default: no limit.")
    private @Nullable String seconds;

    @Option(
            names = "--memory",
            paramLabel = "MB",
            description = "Stop a basis that needs more. Default: most of the heap.")
    private @Nullable String memory;

    @Mixin
    private ThreadsOption threads;

    @Override
    protected Syntax syntax() {
        return Syntax.of(GroebnerRequest.WEIGHTS)
                .with(GroebnerRequest.PARAMETERS)
                .with(GroebnerRequest.FORMAT, GroebnerRequest.SAVE);
    }

    @Override
    public Integer call() throws IOException {
        Arguments given = arguments();
        if (given.has(GroebnerRequest.POLYNOMIAL) && polynomialFile != null) {
            throw new BadInputException("Give --polynomial or --polynomial-file, not both.");
        }
        GroebnerRequest request = GroebnerRequest.of(
                polynomialFile == null ? given : given.with(GroebnerRequest.POLYNOMIAL, Console.read(polynomialFile)));
        BasisFormat basisFormat = request.basisFormat(given);
        ForkJoinPool pool = threads.newPool();
        try (Catalog catalog = given.get(GroebnerRequest.SAVE) ? openCatalogToWrite() : null) {
            if (from != null) {
                return computeAll(WeightList.parse(Console.read(from)), request, pool, basisFormat, catalog);
            }
            Budget budget = budget();
            GroebnerReport report;
            try (Bar progress = new Bar(console, "Lifting to Q")) {
                report = Pools.call(
                        pool,
                        () -> request.run(
                                budget,
                                lifting -> progress.update(
                                        lifting.rowsLifted(), lifting.rows(), lifting.primes() + " primes")));
            }
            print(report, basisFormat, catalog, budget);
            return 0;
        } finally {
            pool.shutdownNow();
        }
    }

    private Budget budget() {
        return new Budget(
                Duration.ofSeconds(
                        seconds == null ? Long.MAX_VALUE : Numbers.parse("time limit", seconds, 1, Long.MAX_VALUE)),
                memory == null ? Long.MAX_VALUE : Numbers.parse("memory limit", memory, 1, Integer.MAX_VALUE) << 20);
    }

    private record Job(WeightSystem weights, CompletableFuture<GroebnerReport> report) {}

    /** Prints in the order of the file while the threads work ahead. One system that fails does not stop the others. */
    private int computeAll(
            List<WeightSystem> systems,
            GroebnerRequest request,
            ForkJoinPool pool,
            @Nullable BasisFormat basisFormat,
            @Nullable Catalog catalog)
            throws IOException {
        if (request.weights() != null || request.polynomial() != null) {
            throw new BadInputException(
                    "--from takes its weights from the file, so give no other weights and no polynomial.");
        }
        int status = 0;
        Deque<Job> running = new ArrayDeque<>();
        for (int next = 0, printed = 0; printed < systems.size(); printed++) {
            for (; next < systems.size() && running.size() < 4 * pool.getParallelism(); next++) {
                GroebnerRequest one = request.withWeights(systems.get(next));
                running.add(new Job(
                        systems.get(next),
                        CompletableFuture.supplyAsync(
                                () -> one.run(memory == null ? budget().share(pool.getParallelism(), 0) : budget()),
                                pool)));
            }
            Job job = running.remove();
            try {
                // A basis waits for its turn to be printed, so printing has a clock of its own.
                print(report(job, running, request, pool), basisFormat, catalog, budget());
                if (!json && basisFormat == null && printed + 1 < systems.size()) {
                    console.println("");
                }
            } catch (BadInputException | LimitExceededException refused) {
                console.note("cycat: " + job.weights() + ": " + refused.getMessage());
                status = Math.max(status, refused instanceof BadInputException ? BAD_INPUT : FAILED);
            }
        }
        return status;
    }

    /** A basis that is too large for its thread's share of the heap gets a second try alone. */
    private GroebnerReport report(Job job, Collection<Job> others, GroebnerRequest request, ForkJoinPool pool) {
        try {
            return Pools.await(job.report());
        } catch (LimitExceededException refused) {
            if (memory != null || pool.getParallelism() == 1 || !refused.isOfMemory()) {
                throw refused;
            }
            others.forEach(
                    other -> other.report().exceptionally(failure -> null).join());
            return Pools.call(pool, () -> request.withWeights(job.weights()).run(budget()));
        }
    }

    private void print(
            GroebnerReport report, @Nullable BasisFormat basisFormat, @Nullable Catalog catalog, Budget budget)
            throws IOException {
        Long id = catalog == null
                ? null
                : catalog.bases().save(report.requireBasis()).id();
        if (basisFormat != null) {
            Basis basis = report.requireBasis();
            console.print(text -> basisFormat.write(basis, budget.limit(text)));
            if (basis.characteristic() == 0) {
                console.note(report.status());
            }
            if (id != null) {
                console.note("Saved as number " + id + ".");
            }
        } else if (json) {
            console.printJson(GroebnerReply.of(report, id));
        } else {
            Map<String, String> facts = report.facts();
            if (id != null) {
                facts.put("saved as", id.toString());
            }
            console.printFacts(facts);
        }
    }
}
