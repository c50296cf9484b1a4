package org.cycat.fill.run.slurm;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a cluster's administrators have set, as far as it decides how arrays are submitted.
 *
 * @param arraySize the most tasks that one array may have
 */
record SlurmConfiguration(int arraySize, boolean schedulesMemory, List<Partition> partitions) {
    /** Slurm's default for MaxArraySize, on a cluster that schedules memory. */
    static final SlurmConfiguration USUAL = new SlurmConfiguration(1001, true, List.of());

    private static final Pattern ARRAY_LIMIT = Pattern.compile("(?:MaxArraySize\\s*=\\s*|max_array_tasks=)(\\d{1,9})");

    /** Such as CR_CORE_MEMORY. A partition with NONE follows the cluster. */
    private static final Pattern RESOURCES = Pattern.compile("\\bSelectTypeParameters\\h*=\\h*(?!NONE)(\\S+)");

    private static final Pattern PARTITION = Pattern.compile("(?m)^PartitionName=(\\S+).*");

    record Partition(String name, boolean isDefault, boolean schedulesMemory) {}

    /** From what {@code scontrol show} prints for the configuration, and for the partitions a line each. */
    static SlurmConfiguration parse(String configuration, String partitions) {
        int size = ARRAY_LIMIT
                .matcher(configuration)
                .results()
                .mapToInt(limit -> Integer.parseInt(limit.group(1)))
                .min()
                .orElse(USUAL.arraySize);
        if (size == 0) {
            throw new SlurmException("This cluster allows no job arrays: its MaxArraySize is 0.");
        }
        boolean memory = namesMemory(configuration).orElse(false);
        return new SlurmConfiguration(
                size,
                memory,
                PARTITION
                        .matcher(partitions)
                        .results()
                        .map(line -> new Partition(
                                line.group(1),
                                line.group().contains(" Default=YES"),
                                namesMemory(line.group()).orElse(memory)))
                        .toList());
    }

    private static Optional<Boolean> namesMemory(String settings) {
        return RESOURCES
                .matcher(settings)
                .results()
                .findFirst()
                .map(resources -> resources.group(1).contains("_MEMORY"));
    }

    /** Whether any of these partitions does, or without a name the default one. */
    boolean schedulesMemory(List<String> names) {
        return partitions.stream()
                .filter(partition -> names.isEmpty() ? partition.isDefault() : names.contains(partition.name()))
                .map(Partition::schedulesMemory)
                .reduce(Boolean::logicalOr)
                .orElse(schedulesMemory);
    }
}
