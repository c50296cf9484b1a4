package org.cycat.compute.groebner;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.cycat.compute.Digests;
import org.cycat.compute.field.Combination;
import org.cycat.compute.field.PrimeField;
import org.cycat.compute.field.RationalRow;

/**
 * A basis as bytes, in two parts: leading monomials and coefficients. Catalogs store this format and digests are taken
 * over it, so it must not change. It is described in docs/formats.md.
 */
public final class BasisEncoding {
    private BasisEncoding() {}

    /** The exponents of each leading monomial in turn, seven bits to a byte, low bits first. */
    public static byte[] leadingMonomials(Basis basis) {
        ByteBuffer bytes =
                ByteBuffer.allocate(5 * basis.length() * basis.ideal().weights().size());
        for (int element = 0; element < basis.length(); element++) {
            for (int exponent : basis.initialIdeal().leadingMonomial(element)) {
                int rest = exponent;
                for (; rest >= 0x80; rest >>>= 7) {
                    bytes.put((byte) (rest | 0x80));
                }
                bytes.put((byte) rest);
            }
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    public static List<int[]> readLeadingMonomials(byte[] encoded, int variables) {
        List<int[]> monomials = new ArrayList<>();
        for (ByteBuffer bytes = ByteBuffer.wrap(encoded); bytes.hasRemaining(); ) {
            int[] exponents = new int[variables];
            for (int i = 0; i < variables; i++) {
                byte next = -1;
                for (int shift = 0; next < 0; shift += 7) {
                    next = bytes.get();
                    exponents[i] |= (next & 0x7f) << shift;
                }
            }
            monomials.add(exponents);
        }
        return monomials;
    }

    /** Hands over the coefficients one element at a time. */
    public static void coefficients(Basis basis, Consumer<byte[]> sink) {
        for (int element = 0; element < basis.length(); element++) {
            sink.accept(
                    basis instanceof ModularBasis modular
                            ? encode(modular.normalForms.get(element), modular.field())
                            : encode(((RationalBasis) basis).normalForms.get(element)));
        }
    }

    private static byte[] encode(int[] row, PrimeField field) {
        int length = row.length;
        while (length > 0 && row[length - 1] == 0) {
            length--;
        }
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * (1 + length)).putInt(length);
        for (int position = 0; position < length; position++) {
            bytes.putInt(Integer.BYTES * (1 + position), field.canonical(row[position]));
        }
        return bytes.array();
    }

    private static byte[] encode(RationalRow row) {
        List<byte[]> integers = new ArrayList<>(List.of(row.denominator().toByteArray()));
        row.numerators().forEach(numerator -> integers.add(numerator.toByteArray()));
        int size = integers.stream()
                .mapToInt(integer -> Integer.BYTES + integer.length)
                .sum();
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + size)
                .putInt(row.numerators().size());
        integers.forEach(integer -> bytes.putInt(integer.length).put(integer));
        return bytes.array();
    }

    /** SHA-256 of the leading monomials followed by the coefficients, in hexadecimal. */
    public static String digest(Basis basis) {
        return digest(leadingMonomials(basis), basis);
    }

    /** The same digest for a caller that already has the basis's {@link #leadingMonomials}. It streams the rest. */
    public static String digest(byte[] leadingMonomials, Basis basis) {
        MessageDigest digest = Digests.newSha256();
        digest.update(leadingMonomials);
        coefficients(basis, digest::update);
        return HexFormat.of().formatHex(digest.digest());
    }

    /** The same digest from the encoded parts, so that they can be checked before they are read. */
    public static String digest(byte[] leadingMonomials, byte[] coefficients) {
        return Digests.sha256(leadingMonomials, coefficients);
    }

    /** Reads both parts. The characteristic is the prime, or 0 for Q. */
    public static Basis read(JacobianIdeal ideal, int characteristic, byte[] leadingMonomials, byte[] coefficients) {
        InitialIdeal initial = InitialIdeal.generatedBy(
                ideal.weights(),
                ideal.order(),
                readLeadingMonomials(leadingMonomials, ideal.weights().size()));
        ByteBuffer bytes = ByteBuffer.wrap(coefficients);
        if (characteristic == 0) {
            return new RationalBasis(ideal, initial, readRows(bytes, BasisEncoding::rationalRow), new TreeMap<>());
        }
        PrimeField field = PrimeField.of(characteristic);
        return new ModularBasis(ideal, initial, field, readRows(bytes, BasisEncoding::modularRow), new TreeMap<>());
    }

    private static <R> List<R> readRows(ByteBuffer bytes, Function<ByteBuffer, R> reader) {
        List<R> rows = new ArrayList<>();
        while (bytes.hasRemaining()) {
            rows.add(reader.apply(bytes));
        }
        return rows;
    }

    private static int[] modularRow(ByteBuffer bytes) {
        int length = bytes.getInt();
        int[] row = Combination.newRow(length);
        for (int position = 0; position < length; position++) {
            row[position] = bytes.getInt();
        }
        return row;
    }

    private static RationalRow rationalRow(ByteBuffer bytes) {
        int length = bytes.getInt();
        List<BigInteger> integers = new ArrayList<>();
        for (int k = 0; k <= length; k++) {
            byte[] integer = new byte[bytes.getInt()];
            bytes.get(integer);
            integers.add(new BigInteger(integer));
        }
        return new RationalRow(integers.get(0), integers.subList(1, length + 1));
    }
}
