package org.cycat.fill.computation.metric;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cycat.catalog.family.cicy.CicyEntry;
import org.cycat.catalog.family.cicy.CicyFamily;
import org.cycat.compute.BadInputException;
import org.cycat.compute.Budget;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.GeometryFile;
import org.cycat.compute.metric.geometry.WeightedHypersurface;
import org.cycat.compute.polynomial.PolynomialParser;
import org.cycat.compute.weights.WeightParser;
import org.cycat.compute.weights.WeightSystem;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;

/** The geometry that a user names. */
public final class GeometryNames {
    public static final Parameter<String> GEOMETRY = Parameter.text(
                    "geometry",
                    "geometry",
                    "fermat-quintic, tetraquadric, cubic-pair, z5z5-quintic, singular-cubic-pair, a weight system, a CICY as cicy-7884, or a geometry file: its path for cycat metric, and elsewhere its text.")
            .required()
            .like("1,1,2,2,6");
    public static final Parameter<String> POLYNOMIAL = Parameter.text(
                    "polynomial",
                    "polynomial",
                    "For a weight system: its polynomial, with variables in the order of the weights.",
                    Parameter.Type.EXPRESSION)
            .otherwise("a sparse one");

    public static final Parameter<String> KAHLER = Parameter.text(
                    "kahler",
                    "Kähler moduli",
                    "The Kähler class, as a multiple of the hyperplane class of each factor.")
            .otherwise("those of a geometry file, or all 1")
            .like("1,1.5");

    private static final Pattern CICY = Pattern.compile("(?i)\\s*cicy[-:/ ]?(\\d{1,9})\\s*");

    private GeometryNames() {}

    /** The number of the complete intersection that a name such as cicy-7884 stands for. */
    public static Optional<Integer> cicyNumber(String name) {
        Matcher matcher = CICY.matcher(name);
        return matcher.matches() ? Optional.of(Integer.parseInt(matcher.group(1))) : Optional.empty();
    }

    /** The geometry is a name or the text of a file, and never a path. Only a CICY needs the catalog. */
    public static Geometry find(IntFunction<Optional<CicyEntry>> cicys, Arguments given, Budget budget) {
        Geometry geometry = variety(cicys, given, budget);
        String moduli = given.find(KAHLER);
        return moduli == null ? geometry : GeometryFile.withModuli(geometry, moduli);
    }

    private static Geometry variety(IntFunction<Optional<CicyEntry>> cicys, Arguments given, Budget budget) {
        String text = given.get(GEOMETRY);
        String polynomial = given.find(POLYNOMIAL);
        if (polynomial != null) {
            if (!Geometries.isWeightSystem(text)) {
                throw new BadInputException("A polynomial goes with a weight system. A geometry file has its own.");
            }
            WeightSystem weights = WeightParser.parse(text);
            return WeightedHypersurface.of(weights, PolynomialParser.parse(polynomial, weights.size(), budget));
        }
        return cicyNumber(text)
                .map(number -> cicys.apply(number)
                        .orElseThrow(() ->
                                new BadInputException("This catalog has no CICY number %d. The list comes from: %s"
                                        .formatted(number, CicyFamily.CICY.filledBy()))))
                .map(GeometryNames::of)
                .orElseGet(() -> text.contains("\n") ? GeometryFile.parse(text, budget) : Geometries.find(text));
    }

    static Geometry of(CicyEntry entry) {
        return Geometries.of(entry.geometryName(), entry.configuration());
    }
}
