package org.cycat.compute.groebner;

/** The reduced basis of a Jacobian ideal, or the reason that the singularity is not isolated. */
public sealed interface GroebnerResult permits Basis, NotIsolated {}
