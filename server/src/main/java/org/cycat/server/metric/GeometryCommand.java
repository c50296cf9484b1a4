package org.cycat.server.metric;

import java.io.File;
import java.nio.file.Path;
import org.cycat.catalog.Catalog;
import org.cycat.compute.Budget;
import org.cycat.compute.metric.geometry.Geometries;
import org.cycat.compute.metric.geometry.Geometry;
import org.cycat.fill.computation.metric.GeometryNames;
import org.cycat.fill.parameter.Arguments;
import org.cycat.server.cli.Console;
import org.cycat.server.cli.Subcommand;
import org.cycat.server.cli.Syntax;

/** A command on one geometry, which may be the path of a file. */
abstract class GeometryCommand extends Subcommand {
    @Override
    protected Syntax syntax() {
        return Syntax.of(GeometryNames.GEOMETRY).with(GeometryNames.POLYNOMIAL).with(GeometryNames.KAHLER);
    }

    @Override
    protected final Arguments arguments() {
        Arguments given = super.arguments();
        String text = given.get(GeometryNames.GEOMETRY);
        boolean isFile = text.equals("-") || text.matches("(?s).*(?:/|\\.[A-Za-z]).*") || new File(text).isFile();
        return isFile
                        && Geometries.named(text).isEmpty()
                        && GeometryNames.cicyNumber(text).isEmpty()
                        && !given.has(GeometryNames.POLYNOMIAL)
                // The line break tells a file's text from a name.
                ? given.with(GeometryNames.GEOMETRY, Console.read(Path.of(text)) + "\n")
                : given;
    }

    final Geometry geometry() {
        return GeometryNames.find(
                number -> {
                    try (Catalog catalog = openCatalog()) {
                        return catalog.cicys().find(number);
                    }
                },
                arguments(),
                Budget.unlimited());
    }
}
