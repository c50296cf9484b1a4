package org.cycat.compute.metric.calculus;

/** A complex function near a point, as the jets of its real and imaginary parts. */
public record ComplexJet(Jet re, Jet im) {
    /** A holomorphic function with the given value and derivatives. */
    public static ComplexJet holomorphic(Complex value, Complex... derivatives) {
        return new ComplexJet(
                Jet.pluriharmonic(value.re(), Vectors.scale(new Complex(0.5, 0), derivatives)),
                Jet.pluriharmonic(value.im(), Vectors.scale(new Complex(0, -0.5), derivatives)));
    }

    public Complex value() {
        return new Complex(re.value(), im.value());
    }

    public ComplexJet times(ComplexJet other) {
        return new ComplexJet(
                re.times(other.re).plus(-1, im.times(other.im)),
                re.times(other.im).plus(1, im.times(other.re)));
    }

    public ComplexJet times(Complex factor) {
        return new ComplexJet(
                re.times(factor.re()).plus(-factor.im(), im),
                im.times(factor.re()).plus(factor.im(), re));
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
