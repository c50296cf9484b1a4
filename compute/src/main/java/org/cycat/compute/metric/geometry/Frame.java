package org.cycat.compute.metric.geometry;

import org.cycat.compute.metric.calculus.Complex;
import org.cycat.compute.metric.calculus.ComplexJet;
import org.cycat.compute.metric.calculus.LuDecomposition;
import org.cycat.compute.metric.calculus.Vectors;

/** A point of the manifold with a basis of its holomorphic tangent space, in which jets and metrics are written. */
public final class Frame {
    private final Complex[] point;
    private final Complex[][] tangents;
    private final Complex omega;

    Frame(Complex[] point, Complex[][] tangents, Complex omega) {
        this.point = point;
        this.tangents = tangents;
        this.omega = omega;
    }

    /** A frame without vectors, for when only values are wanted. */
    public static Frame stationary(Complex[] point) {

        return new Frame(point, new Complex[0][], Complex.ZERO);
    }

    public int dimension() {
        return tangents.length;
    }

    public Complex[] point() {
        return point;
    }

    /** The derivative of the homogeneous coordinates along basis vector a. */
    public Complex[] tangent(int a) {
        return tangents[a];
    }

    /** The holomorphic volume form on the basis. */
    public Complex omega() {
        return omega;
    }

    /** The frame whose vectors have the given rows as their components in this one. */
    public Frame inBasis(Complex[][] rows) {
        Complex[][] combined = new Complex[tangents.length][];
        for (int a = 0; a < combined.length; a++) {
            combined[a] = Vectors.scale(rows[a][0], tangents[0]);
            for (int b = 1; b < combined.length; b++) {
                combined[a] = Vectors.add(combined[a], rows[a][b], tangents[b]);
            }
        }
        return new Frame(point, combined, omega.times(new LuDecomposition(rows).determinant()));
    }

    /** The homogeneous coordinates as functions on the manifold. */
    public ComplexJet[] coordinates() {
        ComplexJet[] jets = new ComplexJet[point.length];
        for (int i = 0; i < jets.length; i++) {
            Complex[] derivatives = new Complex[tangents.length];
            for (int a = 0; a < derivatives.length; a++) {
                derivatives[a] = tangents[a][i];
            }
            jets[i] = ComplexJet.holomorphic(point[i], derivatives);
        }
        return jets;
    }
}
