package org.cycat.compute.field;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import org.apache.commons.numbers.primes.Primes;
import org.cycat.compute.BadInputException;

/**
 * The integers modulo a prime below 2³¹.
 *
 * <p>Residues are <em>balanced</em>: any representative of size at most about p/2, so zero has only one. That is what
 * rounding a quotient to the nearest integer gives, and it spares a division and a comparison in every operation.
 */
public final class PrimeField {
    /** Modulo 2³¹ − 1, the field of the catalog. */
    public static final PrimeField LARGEST = new PrimeField(Integer.MAX_VALUE);

    /** Adding this rounds a double to an integer, and leaves that integer in the low bits. */
    static final double ROUNDER = 0x1.8p52;

    private final int prime;
    private final double reciprocal;

    private PrimeField(int prime) {
        this.prime = prime;
        reciprocal = 1.0 / prime;
    }

    public static PrimeField of(int prime) {
        if (!Primes.isPrime(prime)) {
            throw new BadInputException("%d is not a prime. Try 32003 or 2147483647.".formatted(prime));
        }
        return new PrimeField(prime);
    }

    /** The field of the next smaller prime. */
    public PrimeField previous() {
        int candidate = prime - 1;
        while (!Primes.isPrime(candidate)) {
            if (--candidate < 2) {
                throw new IllegalStateException("No prime is below " + prime);
            }
        }
        return new PrimeField(candidate);
    }

    public int prime() {
        return prime;
    }

    double reciprocal() {
        return reciprocal;
    }

    /** For {@code |value| < p·2⁴⁸}, which covers a sum of a few products of residues. */
    public int reduce(long value) {
        return reduce((int) value, (double) value);
    }

    /** The residue of an integer that is given by its low 32 bits and its rough size. */
    int reduce(int lowBits, double roughly) {
        return lowBits - (int) Double.doubleToRawLongBits(roughly * reciprocal + ROUNDER) * prime;
    }

    public int multiply(int a, int b) {
        return reduce((long) a * b);
    }

    /** The representative in (−p/2, p/2], which is the one Singular prints. */
    public int canonical(int residue) {
        int half = prime >> 1;
        return residue > half ? residue - prime : residue <= half - prime ? residue + prime : residue;
    }

    public int inverse(int residue) {
        if (residue == 0) {
            throw new ArithmeticException("Zero has no inverse");
        }
        return inverse(residue, prime);
    }

    /** The balanced inverse of a smaller number that is coprime to the modulus, by Euclid's algorithm. */
    public static int inverse(int residue, int modulus) {
        int remainder = modulus;
        int next = Math.abs(residue);
        int cofactor = 0;
        int nextCofactor = Integer.signum(residue);
        while (next > 1) {
            int quotient = remainder / next;
            int smaller = remainder - quotient * next;
            remainder = next;
            next = smaller;
            int larger = cofactor - quotient * nextCofactor;
            cofactor = nextCofactor;
            nextCofactor = larger;
        }
        return nextCofactor;
    }

    public int residue(BigInteger value) {
        return canonical(
                value.bitLength() < Long.SIZE
                        ? (int) (value.longValue() % prime)
                        : value.remainder(BigInteger.valueOf(prime)).intValue());
    }

    /** Whether the fraction has a residue, which it does unless p divides its denominator. */
    public boolean contains(BigFraction value) {
        return residue(value.getDenominator()) != 0;
    }

    public int residue(BigFraction value) {
        return multiply(residue(value.getNumerator()), inverse(residue(value.getDenominator())));
    }

    @Override
    public String toString() {
        return Integer.toString(prime);
    }
}
