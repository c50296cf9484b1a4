package org.cycat.compute.metric.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cycat.compute.BadInputException;

/**
 * An array of floating-point numbers in NumPy's {@code .npy} format. ND4J's reader is not used: it runs in native code,
 * which a damaged file can crash, and takes a second to load.
 *
 * @param type {@code <f4}, {@code <f8}, or {@code <c16} with two values for each entry
 * @param values in row-major order
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too long to box.
record NumpyArray(String type, List<Integer> shape, double[] values) {
    static final String SINGLE = "<f4";
    static final String DOUBLE = "<f8";
    static final String COMPLEX = "<c16";

    private static final byte[] MAGIC = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};
    private static final int PREFIX = MAGIC.length + Short.BYTES;
    private static final int ALIGNMENT = 64;
    private static final Pattern HEADER = Pattern.compile(
            "\\{'descr': '(<f[48])', 'fortran_order': (True|False), 'shape': \\((\\d{1,9}),(?: (\\d{1,9}))?\\), }\\s*");

    static NumpyArray ofSingles(float[] values) {
        return new NumpyArray(
                SINGLE,
                List.of(values.length),
                IntStream.range(0, values.length).mapToDouble(k -> values[k]).toArray());
    }

    float[] singles() {
        float[] singles = new float[values.length];
        for (int k = 0; k < singles.length; k++) {
            singles[k] = (float) values[k];
        }
        return singles;
    }

    byte[] encode() {
        String sizes =
                shape.stream().map(String::valueOf).collect(Collectors.joining(", ")) + (shape.size() == 1 ? "," : "");
        String header = "{'descr': '%s', 'fortran_order': False, 'shape': (%s), }".formatted(type, sizes);
        header += " ".repeat(ALIGNMENT - 1 - (PREFIX + header.length()) % ALIGNMENT) + "\n";
        int width = type.equals(SINGLE) ? Float.BYTES : Double.BYTES;
        ByteBuffer bytes = ByteBuffer.allocate(PREFIX + header.length() + Math.multiplyExact(width, values.length))
                .order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(MAGIC).putShort((short) header.length()).put(header.getBytes(UTF_8));
        if (type.equals(SINGLE)) {
            bytes.asFloatBuffer().put(singles());
        } else {
            bytes.asDoubleBuffer().put(values);
        }
        return bytes.array();
    }

    /** Reads a real vector or matrix. */
    static NumpyArray decode(byte[] file, String name) {
        BadInputException unreadable =
                new BadInputException("%s is not a NumPy vector or matrix of finite real numbers.".formatted(name));
        if (file.length < PREFIX || Arrays.mismatch(file, MAGIC) < MAGIC.length) {
            throw unreadable;
        }
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int start = Math.min(file.length, PREFIX + Short.toUnsignedInt(bytes.getShort(MAGIC.length)));
        Matcher header = HEADER.matcher(new String(file, PREFIX, start - PREFIX, UTF_8));
        if (!header.matches()) {
            throw unreadable;
        }
        int rows = Integer.parseInt(header.group(3));
        int columns = header.group(4) == null ? 1 : Integer.parseInt(header.group(4));
        int width = header.group(1).equals(SINGLE) ? Float.BYTES : Double.BYTES;
        if ((long) rows * columns * width != file.length - start) {
            throw unreadable;
        }
        boolean byColumns = header.group(2).equals("True");
        double[] values = IntStream.range(0, rows * columns)
                .map(k -> start + width * (byColumns ? k % columns * rows + k / columns : k))
                .mapToDouble(place -> width == Float.BYTES ? bytes.getFloat(place) : bytes.getDouble(place))
                .toArray();
        if (!DoubleStream.of(values).allMatch(Double::isFinite)) {
            throw unreadable;
        }
        return new NumpyArray(header.group(1), List.of(rows, columns), values);
    }
}
