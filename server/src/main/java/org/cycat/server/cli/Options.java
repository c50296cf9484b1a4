package org.cycat.server.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.cycat.catalog.Schema;
import org.cycat.catalog.query.QueryParser;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;
import org.cycat.fill.reader.Source;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@link Parameter}s as the options and operands of a command. */
final class Options {
    private final Map<Parameter<?>, ArgSpec> declared = new LinkedHashMap<>();

    /** Adds them to the command. */
    Options(CommandSpec command, Syntax syntax) {
        List<Parameter<?>> operands = syntax.operands();
        for (int k = 0; k < operands.size(); k++) {
            Parameter<?> operand = operands.get(k);
            boolean last = k == operands.size() - 1;
            boolean required = operand.absence().isRefused();
            declare(
                    command,
                    operand,
                    PositionalParamSpec.builder()
                            .index(last ? k + "..*" : Integer.toString(k))
                            .arity((required ? "1" : "0") + (last ? "..*" : "..1"))
                            .required(required)
                            .type(String[].class)
                            .paramLabel(word(operand))
                            .description(help(operand))
                            .build());
        }
        for (Parameter<?> option : syntax.options()) {
            declare(
                    command,
                    option,
                    OptionSpec.builder(option.option())
                            .type(
                                    switch (option.type()) {
                                        case BOOLEAN -> boolean.class;
                                        case FILE, LIST -> String[].class;
                                        default -> String.class;
                                    })
                            .required(option.absence().isRefused())
                            .paramLabel(
                                    switch (option.type()) {
                                        case INTEGER -> "N";
                                        case NUMBER -> "X";
                                        case FILE -> "FILE";
                                        default -> word(option);
                                    })
                            .description(help(option))
                            .completionCandidates(option.choices().isEmpty() ? null : option.choices())
                            .build());
        }
    }

    private void declare(CommandSpec command, Parameter<?> parameter, ArgSpec spec) {
        command.add(spec);
        declared.put(parameter, spec);
    }

    private static String word(Parameter<?> parameter) {
        return parameter.option().substring(2).toUpperCase(Locale.ROOT);
    }

    /** picocli formats it. */
    private static String help(Parameter<?> parameter) {
        String choices = parameter.choices().isEmpty() ? "" : "One of " + String.join(", ", parameter.choices()) + ". ";
        return (choices + parameter.description()).replace("%", "%%");
    }

    Arguments read(Schema schema) {
        Map<String, String> texts = new HashMap<>();
        List<Source> files = new ArrayList<>();
        List<String> query = new ArrayList<>();
        declared.forEach((parameter, spec) -> {
            List<String> words = spec.stringValues();
            if (parameter.type() == Parameter.Type.FILE) {
                words.forEach(word -> files.add(Console.source(Path.of(word))));
            } else if (spec.isPositional() && parameter.name().equals(Scope.QUERY.name())) {
                query.addAll(words);
            } else if (!words.isEmpty()) {
                texts.put(parameter.name(), String.join(parameter.type() == Parameter.Type.LIST ? "," : " ", words));
            }
        });
        Arguments given = Arguments.of(texts, files);
        return query.isEmpty()
                ? given
                : given.with(Scope.QUERY, QueryParser.join(schema.columns(given.get(Scope.family(schema))), query));
    }
}
