package org.cycat.compute.field;

import java.math.BigInteger;
import java.util.Optional;

/**
 * Finds the fraction behind a residue, by Monagan's maximal quotient rule (ISSAC 2004): in Euclid's algorithm on the
 * modulus and the residue, the true fraction is followed by a huge quotient. Numerator and denominator need not be of
 * equal size. Lehmer's method takes about 30 bits of the algorithm at a time in machine words.
 */
final class RationalReconstruction {
    /** A quotient this long has a chance of about 2⁻⁴⁸ in each step. */
    static final int MARGIN_BITS = 48;

    private static final int LEADING_BITS = 62;

    /** The denominator is positive. */
    record Fraction(BigInteger numerator, BigInteger denominator) {}

    // remainder ≡ cofactor·residue, and likewise for the previous pair.
    private BigInteger previousRemainder;
    private BigInteger remainder;
    private BigInteger previousCofactor = BigInteger.ZERO;
    private BigInteger cofactor = BigInteger.ONE;

    private RationalReconstruction(BigInteger residue, BigInteger modulus) {
        previousRemainder = modulus;
        remainder = residue;
    }

    /** The fraction, unless the modulus is too small to tell. */
    static Optional<Fraction> of(BigInteger residue, BigInteger modulus) {
        return new RationalReconstruction(residue.mod(modulus), modulus).run();
    }

    private Optional<Fraction> run() {
        while (previousRemainder.bitLength() - remainder.bitLength() < MARGIN_BITS) {
            if (remainder.signum() == 0) {
                return Optional.empty();
            }
            if (!wordSteps()) {
                BigInteger[] division = previousRemainder.divideAndRemainder(remainder);
                BigInteger nextCofactor = previousCofactor.subtract(division[0].multiply(cofactor));
                previousRemainder = remainder;
                remainder = division[1];
                previousCofactor = cofactor;
                cofactor = nextCofactor;
            }
        }
        return Optional.of(new Fraction(cofactor.signum() < 0 ? remainder.negate() : remainder, cofactor.abs()));
    }

    /** Knuth's Algorithm 4.5.2L: the steps that the leading bits alone determine. Says whether there were any. */
    private boolean wordSteps() {
        int shift = previousRemainder.bitLength() - LEADING_BITS;
        if (shift <= 0) {
            return false;
        }
        long u = previousRemainder.shiftRight(shift).longValue();
        long v = remainder.shiftRight(shift).longValue();
        long a = 1;
        long b = 0;
        long c = 0;
        long d = 1;
        while (v + c > 0 && v + d > 0) {
            long quotient = (u + a) / (v + c);
            // A huge quotient must be left for the caller to see.
            if (quotient != (u + b) / (v + d) || quotient >= 1L << (MARGIN_BITS - 2)) {
                break;
            }
            long nextC = a - quotient * c;
            long nextD = b - quotient * d;
            long nextV = u - quotient * v;
            a = c;
            b = d;
            u = v;
            c = nextC;
            d = nextD;
            v = nextV;
        }
        if (b == 0) {
            return false;
        }
        BigInteger nextRemainder = combine(c, previousRemainder, d, remainder);
        BigInteger nextCofactor = combine(c, previousCofactor, d, cofactor);
        previousRemainder = combine(a, previousRemainder, b, remainder);
        previousCofactor = combine(a, previousCofactor, b, cofactor);
        remainder = nextRemainder;
        cofactor = nextCofactor;
        return true;
    }

    private static BigInteger combine(long a, BigInteger x, long b, BigInteger y) {
        return x.multiply(BigInteger.valueOf(a)).add(y.multiply(BigInteger.valueOf(b)));
    }
}
