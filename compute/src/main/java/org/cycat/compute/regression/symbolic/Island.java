package org.cycat.compute.regression.symbolic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One population of a {@link FormulaSearch}. It keeps the best few candidates of every size, so that small formulas live on
 * as material for large ones, and breeds from all sizes alike.
 */
final class Island {
    private static final int KEPT_OF_EACH_SIZE = 6;

    /** Candidates whose errors are this close are taken for one formula, written in two ways. */
    private static final double SAME = 2e-3;

    private final Observations data;
    private final int maxSize;
    private final SplittableRandom random;
    private final Map<Integer, List<Candidate>> bySize = new TreeMap<>();
    private final List<List<Candidate>> niches = new ArrayList<>();

    Island(Observations data, int maxSize, long seed) {
        this.data = data;
        this.maxSize = maxSize;
        random = new SplittableRandom(seed);
        offer(List.of(Candidate.ONE), Candidate.equalWeights(data));
    }

    /** The best few of each size. */
    Stream<Candidate> best(int count) {
        return bySize.values().stream().flatMap(niche -> niche.stream().limit(count));
    }

    void breed() {
        Candidate parent = anyCandidate();
        List<Expression> terms = new ArrayList<>(parent.terms());
        do {
            vary(terms);
        } while (random.nextInt(3) == 0);
        offer(terms, parent.weights());
    }

    void adopt(Candidate stranger) {
        offer(stranger.terms(), Candidate.equalWeights(data));
    }

    private void offer(List<Expression> terms, double[] weights) {
        int size = Candidate.size(terms);
        Candidate found = size > maxSize ? null : Candidate.fit(terms, data, weights);
        if (found == null) {
            return;
        }
        List<Candidate> niche = bySize.computeIfAbsent(size, unused -> new ArrayList<>());
        if (niche.isEmpty()) {
            niches.add(niche);
        } else if (niche.size() == KEPT_OF_EACH_SIZE
                && found.error() > 1.1 * niche.get(niche.size() - 1).error()) {
            return; // Fitting its constants would hardly bring it in.
        }
        Candidate candidate = found.polished(data, 2);
        Predicate<Candidate> isSame = other -> Math.abs(other.error() - candidate.error()) <= SAME * candidate.error();
        if (niche.stream().noneMatch(isSame.and(other -> other.error() <= candidate.error()))) {
            niche.removeIf(isSame);
            niche.add(candidate);
            niche.sort(Comparator.comparingDouble(Candidate::error));
            niche.subList(Math.min(niche.size(), KEPT_OF_EACH_SIZE), niche.size())
                    .clear();
        }
    }

    private void vary(List<Expression> terms) {
        int place = random.nextInt(terms.size());
        Expression term = terms.get(place);
        switch (random.nextInt(12)) {
            case 0 -> terms.add(random.nextInt(4) == 0 ? Candidate.ONE : smallTree());
            case 1 -> terms.add(mutated(pick(anyCandidate().terms())));
            case 2 -> {
                if (terms.size() > 1) {
                    terms.remove(place);
                }
            }
            case 3 -> terms.set(place, pick(anyCandidate().terms()));
            case 5 ->
                terms.set(
                        place,
                        pick(List.of(Operator.PLUS, Operator.MINUS))
                                .of(term, pick(anyCandidate().terms())));
            case 4 -> terms.set(place, (random.nextBoolean() ? Operator.TIMES : Operator.OVER).of(term, leaf()));
            default -> terms.set(place, mutated(term));
        }
    }

    private Expression mutated(Expression term) {
        int index = random.nextInt(term.size());
        Expression node = term.node(index);
        return term.withNode(
                index,
                switch (random.nextInt(9)) {
                    case 0 -> leaf();
                    case 1 -> smallTree();
                    case 2 -> anyNode(node);
                    case 3 -> anyNode(pick(anyCandidate().terms()));
                    case 4 ->
                        node instanceof Expression.Operation operation
                                ? operator().of(operation.left(), operation.right())
                                : leaf();
                    case 5 -> node.plus(new Expression.Constant(random.nextGaussian()).times(leaf()));
                    default ->
                        random.nextBoolean()
                                ? operator().of(node, leaf())
                                : operator().of(leaf(), node);
                });
    }

    private Expression smallTree() {
        return random.nextInt(3) == 0 ? leaf() : operator().of(random.nextInt(3) == 0 ? smallTree() : leaf(), leaf());
    }

    private Expression leaf() {
        if (random.nextInt(6) == 0) {
            return new Expression.Constant(random.nextBoolean() ? 1 : 3 * random.nextGaussian());
        }
        int column = random.nextInt(data.names().size());
        return new Expression.Variable(column, data.names().get(column));
    }

    private Operator operator() {
        return pick(
                List.of(Operator.PLUS, Operator.MINUS, Operator.TIMES, Operator.TIMES, Operator.OVER, Operator.OVER));
    }

    private Expression anyNode(Expression expression) {
        return expression.node(random.nextInt(expression.size()));
    }

    private Candidate anyCandidate() {
        return pick(pick(niches));
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
