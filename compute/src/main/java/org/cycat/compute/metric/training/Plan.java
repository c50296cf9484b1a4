package org.cycat.compute.metric.training;

import org.cycat.compute.BadInputException;
import org.cycat.compute.metric.sampling.Sampler;

/**
 * Everything that decides a run, apart from the geometry.
 *
 * @param testPoints fresh points for the final measures
 * @param curvaturePoints how many of those get the curvature, which costs 4n² + 1 evaluations each
 */
public record Plan(Recipe recipe, long seed, Goal goal, AdamSettings adam, int testPoints, int curvaturePoints) {
    public static final int TEST_POINTS = 50_000;
    public static final int CURVATURE_POINTS = 4000;

    private static final int MIN_POINTS = 100;

    public Plan {
        if (Math.min(testPoints, curvaturePoints) < MIN_POINTS
                || Math.max(testPoints, curvaturePoints) > Sampler.MAX_POINTS) {
            throw new BadInputException(
                    "Measures take from %d to %d points.".formatted(MIN_POINTS, Sampler.MAX_POINTS));
        }
    }

    /** With the paper's settings, and the usual measures. */
    public static Plan of(Recipe recipe, long seed, Goal goal) {
        return new Plan(recipe, seed, goal, AdamSettings.PAPER, TEST_POINTS, CURVATURE_POINTS);
    }

    public Plan withGoal(Goal other) {
        return new Plan(recipe, seed, other, adam, testPoints, curvaturePoints);
    }

    public Plan withMeasures(int points, int withCurvature) {
        return new Plan(recipe, seed, goal, adam, points, withCurvature);
    }
}
