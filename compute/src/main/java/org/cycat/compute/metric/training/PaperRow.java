package org.cycat.compute.metric.training;

import static org.cycat.compute.metric.geometry.Geometries.CUBIC_PAIR;
import static org.cycat.compute.metric.geometry.Geometries.FERMAT_QUINTIC;
import static org.cycat.compute.metric.geometry.Geometries.TETRAQUADRIC;
import static org.cycat.compute.metric.geometry.Geometries.Z5Z5_QUINTIC;

import java.util.List;
import org.cycat.compute.metric.geometry.Geometries;

/**
 * A row of Tables 1 to 4 of Hendi, Larfors and Walden (arXiv:2407.06914), with the means that they published.
 *
 * <p>Table 3 is no target. It was computed on a singular member, with a version of cymetric whose Ω was wrong for
 * several polynomials. Table 4's coefficients were not published, so its geometry is another of the same family.
 */
public record PaperRow(int table, Geometries geometry, Recipe recipe, double sigma, double ricci) {
    public static final List<PaperRow> ALL = List.of(
            row(1, FERMAT_QUINTIC, "fs", 0.3720, 0.6919),
            row(1, FERMAT_QUINTIC, "dense", 0.0106, 0.0502),
            row(1, FERMAT_QUINTIC, "hom", 0.0100, 0.0645),
            row(1, FERMAT_QUINTIC, "hom+perm", 0.0058, 0.0754),
            row(1, FERMAT_QUINTIC, "hom+perm+root", 0.0040, 0.0891),
            row(1, FERMAT_QUINTIC, "spectral", 0.0047, 0.0149),
            row(1, FERMAT_QUINTIC, "perm+spectral", 0.0040, 0.0600),
            row(1, FERMAT_QUINTIC, "hom+perm+root+spectral", 0.0027, 0.0956),
            row(2, TETRAQUADRIC, "fs", 0.4393, 7.0902),
            row(2, TETRAQUADRIC, "dense", 0.1168, 4.5680),
            row(2, TETRAQUADRIC, "hom", 0.1183, 4.5906),
            row(2, TETRAQUADRIC, "hom+perm", 0.0960, 4.1339),
            row(2, TETRAQUADRIC, "spectral", 0.0665, 2.9522),
            row(2, TETRAQUADRIC, "perm+spectral", 0.0582, 2.6980),
            row(3, CUBIC_PAIR, "fs", 0.2620, 1.0907),
            row(3, CUBIC_PAIR, "dense", 0.1971, 0.9796),
            row(3, CUBIC_PAIR, "hom", 0.1974, 1.0003),
            row(3, CUBIC_PAIR, "hom+perm", 0.1983, 1.2831),
            row(3, CUBIC_PAIR, "spectral", 0.1944, 0.7203),
            row(3, CUBIC_PAIR, "perm+spectral", 0.1981, 2.2978),
            row(4, Z5Z5_QUINTIC, "fs", 0.4006, 0.7876),
            row(4, Z5Z5_QUINTIC, "dense", 0.0802, 0.3070),
            row(4, Z5Z5_QUINTIC, "hom", 0.0818, 0.3115),
            row(4, Z5Z5_QUINTIC, "hom+shift", 0.0512, 0.2374),
            row(4, Z5Z5_QUINTIC, "hom+shift+freeroot", 0.0523, 0.2396),
            row(4, Z5Z5_QUINTIC, "spectral", 0.0419, 0.1571),
            row(4, Z5Z5_QUINTIC, "shift+spectral", 0.0404, 0.1570),
            row(4, Z5Z5_QUINTIC, "hom+shift+freeroot+spectral", 0.0399, 0.1549));

    /** The settings of §5. */
    public static Plan plan(Recipe recipe, long seed) {
        return Plan.of(recipe, seed, Goal.of(recipe, null, null, null));
    }

    private static PaperRow row(int table, Geometries geometry, String recipe, double sigma, double ricci) {
        return new PaperRow(table, geometry, Recipe.parse(recipe), sigma, ricci);
    }
}
