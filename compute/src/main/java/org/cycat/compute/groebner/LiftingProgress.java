package org.cycat.compute.groebner;

/**
 * How a computation over Q is getting on.
 *
 * @param primes the lucky primes so far, the checking ones included
 * @param unlucky the primes that were discarded
 */
public record LiftingProgress(int primes, int unlucky, int rowsLifted, int rows) {}
