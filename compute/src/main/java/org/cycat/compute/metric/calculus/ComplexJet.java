package org.cycat.compute.metric.calculus;

/** A complex function near a point, as the jets of its real and imaginary parts. */
public record ComplexJet(Jet re, Jet im) {
    /** A holomorphic function with the given value and derivatives. */
    public static ComplexJet holomorphic(Complex value, Complex... derivatives) {
        return new ComplexJet(
                Jet.of(value.re(), Vectors.scale(new Complex(0.5, 0), derivatives), Hermitian.ZERO),
                Jet.of(value.im(), Vectors.scale(new Complex(0, -0.5), derivatives), Hermitian.ZERO));
    }

    public static ComplexJet constant(Complex value) {
        return new ComplexJet(Jet.constant(value.re()), Jet.constant(value.im()));
    }

    public Complex value() {
        return new Complex(re.value(), im.value());
    }

    public ComplexJet times(ComplexJet other) {
        return new ComplexJet(
                re.times(other.re).plus(-1, im.times(other.im)),
                re.times(other.im).plus(1, im.times(other.re)));
    }

    public ComplexJet times(Jet factor) {
        return new ComplexJet(re.times(factor), im.times(factor));
    }

    public ComplexJet conjugate() {
        return new ComplexJet(re, im.times(-1));
    }

    /** |f|². */
    public Jet norm() {
        return re.times(re).plus(1, im.times(im));
    }
}
