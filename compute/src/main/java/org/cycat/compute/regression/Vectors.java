package org.cycat.compute.regression;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The stored form of a list of vectors: for each, its length as 4 bytes and its IEEE 754 doubles, all big-endian. */
public final class Vectors {
    private Vectors() {}

    public static byte[] encode(List<double[]> vectors) {
        ByteBuffer bytes = ByteBuffer.allocate(vectors.stream()
                .mapToInt(vector -> Integer.BYTES + Double.BYTES * vector.length)
                .sum());
        for (double[] vector : vectors) {
            Arrays.stream(vector).forEach(bytes.putInt(vector.length)::putDouble);
        }
        return bytes.array();
    }

    public static List<double[]> decode(byte[] encoded) {
        ByteBuffer bytes = ByteBuffer.wrap(encoded);
        List<double[]> vectors = new ArrayList<>();
        while (bytes.hasRemaining()) {
            double[] vector = new double[bytes.getInt()];
            bytes.asDoubleBuffer().get(vector);
            bytes.position(bytes.position() + Double.BYTES * vector.length);
            vectors.add(vector);
        }
        return vectors;
    }
}
