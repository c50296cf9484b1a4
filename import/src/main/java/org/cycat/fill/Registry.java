package org.cycat.fill;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cycat.catalog.Schema;
import org.cycat.catalog.family.Family;
import org.cycat.compute.Choices;
import org.cycat.fill.audit.Auditor;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.computation.Division;
import org.cycat.fill.computation.Stage;
import org.cycat.fill.computation.basis.Bases;
import org.cycat.fill.computation.formula.FormulaFinding;
import org.cycat.fill.computation.link.Links;
import org.cycat.fill.computation.metric.MetricTraining;
import org.cycat.fill.computation.model.Models;
import org.cycat.fill.imports.FileImport;

/** All that one cycat knows: its families, kinds of record and computations. Everything else loops over this. */
public final class Registry {
    private final Schema schema;
    private final List<Computation<?>> computations;
    private final List<Auditor> auditors;

    private Registry(Schema schema, List<Computation<?>> computations) {
        this.schema = schema;
        this.computations = Schema.requireNames(computations);
        auditors = computations.stream()
                .flatMap(computation -> computation.auditors().stream())
                .toList();
        if (!auditors.stream().map(Auditor::kind).toList().equals(schema.kinds())) {
            throw new IllegalArgumentException(
                    "Each kind of record needs one auditor, in the order " + schema.kinds() + ".");
        }
    }

    /** The stages of a build run in the order of their computations. */
    public static Registry standard() {
        Models models = new Models();
        return new Registry(
                Schema.STANDARD,
                List.of(
                        new Links(),
                        new Bases(models),
                        models,
                        new MetricTraining(),
                        new FormulaFinding(),
                        new FileImport()));
    }

    /** With another computation, the kinds of record that it makes, and any families whose entries those are. */
    public Registry with(Computation<?> computation, Family... families) {
        return new Registry(
                schema.with(
                        List.of(families),
                        computation.auditors().stream().map(Auditor::kind).toList()),
                Stream.concat(computations.stream(), Stream.of(computation)).toList());
    }

    public Schema schema() {
        return schema;
    }

    public List<Computation<?>> computations() {
        return computations;
    }

    public List<Auditor> auditors() {
        return auditors;
    }

    public List<Division> divisions() {
        return computations.stream()
                .flatMap(computation -> computation.division().stream())
                .toList();
    }

    public List<Stage> stages() {
        return computations.stream()
                .flatMap(computation -> computation.stage().stream())
                .toList();
    }

    public Stage stage(String name) {
        return Choices.parse("stage", name, stages());
    }

    /** These stages with those that they need, in the order in which they run. */
    public List<Stage> stages(List<String> names) {
        Set<String> wanted = new HashSet<>();
        for (Deque<String> open = new ArrayDeque<>(names); !open.isEmpty(); ) {
            Stage stage = stage(open.remove());
            if (wanted.add(stage.toString())) {
                open.addAll(stage.needs());
            }
        }
        return stages().stream()
                .filter(stage -> stage.enumerates() || wanted.contains(stage.toString()))
                .toList();
    }
}
