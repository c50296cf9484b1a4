package org.cycat.server.cli;

import java.util.List;
import java.util.stream.Stream;
import org.cycat.fill.parameter.Parameter;

/**
 * The {@link Parameter}s that a command takes. What only the command line has is a field, with picocli's annotations.
 *
 * @param operands given without a name, in their order. The last takes all remaining words
 */
public record Syntax(List<Parameter<?>> operands, List<Parameter<?>> options) {
    public static Syntax of(Parameter<?>... operands) {
        return new Syntax(List.of(operands), List.of());
    }

    public Syntax with(Parameter<?>... more) {
        return with(List.of(more));
    }

    /** With these as options, unless they are operands. */
    public Syntax with(List<Parameter<?>> more) {
        List<Parameter<?>> all = Parameter.union(Stream.of(operands, options, more));
        return new Syntax(operands, all.subList(operands.size(), all.size()));
    }
}
