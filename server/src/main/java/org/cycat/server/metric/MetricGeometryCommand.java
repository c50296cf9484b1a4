package org.cycat.server.metric;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cycat.catalog.export.JsonObject;
import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.compute.metric.geometry.Topology;
import org.cycat.compute.metric.sampling.Sampler;
import org.cycat.compute.metric.sampling.Singularities;
import org.cycat.compute.metric.symmetry.Symmetries;
import org.cycat.fill.computation.metric.Places;
import org.cycat.fill.parameter.Numbers;
import org.cycat.server.cli.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Check a geometry, and print its topology, symmetries and polynomials.")
final class MetricGeometryCommand extends GeometryCommand {

    @Mixin
    private ThreadsOption threads;

    @Override
    public Integer call() throws IOException {
        Geometry geometry = geometry();
        Optional<List<Complex>> singular = threads.call(() -> Singularities.find(new Sampler(geometry)));
        Topology topology = geometry.topology();
        Map<String, Double> intersections = new LinkedHashMap<>();
        topology.meetingFactors().stream()
                .map(factors -> IntStream.of(factors).sorted().toArray())
                .sorted(Arrays::compare)
                .forEach(factors -> intersections.put(
                        IntStream.of(factors)
                                .mapToObj(r -> Integer.toString(r + 1))
                                .collect(Collectors.joining(",")),
                        topology.intersection(factors)));
        Long euler = singular.isEmpty() && topology.euler().isPresent()
                ? topology.euler().getAsLong()
                : null;
        BigInteger order = new Symmetries(geometry).order();
        if (json) {
            console.printJson(new JsonObject()
                    .put("geometry", geometry.name())
                    .put("dimension", geometry.dimension())
                    .put("degrees", topology.degrees())
                    .put("intersections", intersections)
                    .put("volume", geometry.volume())
                    .put("euler", euler)
                    .put("singular", singular.isPresent())
                    .put("symmetries", order)
                    .put("definition", geometry.definition()));
            return 0;
        }
        // Comments, so that the output is itself a geometry file.
        console.println("# In %s, with the volume %s%s."
                .formatted(
                        geometry.ambient(),
                        Numbers.digits(geometry.volume(), 6),
                        euler == null ? "" : " and the Euler number " + euler));
        console.println(intersections.entrySet().stream()
                .map(number -> "d(" + number.getKey() + ") = " + Numbers.digits(number.getValue(), 6))
                .collect(Collectors.joining(", ", "# Intersection numbers: ", ".")));
        String smooth = geometry.ambient().isWeighted()
                ? "Proved quasi-smooth"
                : Singularities.isExact(geometry) ? "Proved smooth" : "A numerical search found no singular point";
        console.println("# "
                + singular.map(point -> "It is " + Places.singularity(point)).orElse(smooth)
                + ".");
        console.println("# Monomial symmetries found, with conjugation: " + order + ".");
        console.println(geometry.text().strip());
        return 0;
    }
}
