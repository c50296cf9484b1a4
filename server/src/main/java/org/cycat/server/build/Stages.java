package org.cycat.server.build;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.cycat.fill.Registry;
import org.cycat.fill.computation.Stage;
import org.cycat.fill.parameter.Parameter;

/** The option of the commands that fill the catalog. */
public final class Stages {
    private Stages() {}

    public static Parameter<List<Stage>> only(Registry registry) {
        return Parameter.of(
                "only",
                "stages",
                "Fill only some of: " + StringUtils.join(registry.stages(), ", ") + ". Models need the bases.",
                Parameter.Type.LIST,
                text -> registry.stages(List.of(text.split(",", 0))));
    }
}
