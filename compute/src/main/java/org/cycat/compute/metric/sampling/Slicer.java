package org.cycat.compute.metric.sampling;

import java.util.List;
import java.util.random.RandomGenerator;
import org.cycat.compute.metric.calculus.Complex;

/** A way to draw points whose density is known. */
interface Slicer {
    /** Some points, or none if this draw was degenerate. */
    List<Complex[]> draw(RandomGenerator random);

    /** n!·|Ω|² divided by the density of the points. */
    double weight(Complex[] point);
}
