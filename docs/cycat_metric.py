"""Evaluates a cycat checkpoint with NumPy alone.

    from cycat_metric import load
    model = load("ID.zip")
    model.phi(points), model.metric(points), model.volume_ratio(points), model.pullback(points)

A point is a row of complex homogeneous coordinates, or of their real parts and then their imaginary parts.
As a script it prints φ: python3 cycat_metric.py ID.zip points.csv
"""
import json
import re
import sys
from fractions import Fraction

import numpy as np

FORMAT = 2
POINTS_AT_ONCE = 2000


class Jet:
    """A real function f at many points, with ∂f and ∂∂̄f."""

    def __init__(self, value, slope, hessian):
        self.value, self.slope, self.hessian = value, slope, hessian

    @staticmethod
    def pluriharmonic(value, slope):
        return Jet(value, slope, np.zeros(slope.shape + slope.shape[-1:], complex))

    def __add__(self, other):
        return Jet(self.value + other.value, self.slope + other.slope, self.hessian + other.hessian)

    def scaled(self, factor):
        factor = np.asarray(factor)
        return Jet(factor * self.value, factor[..., None] * self.slope, factor[..., None, None] * self.hessian)

    def __mul__(self, other):
        both = self.scaled(other.value) + other.scaled(self.value)
        return Jet(both.value / 2, both.slope, both.hessian + outer(self.slope, other.slope) + outer(other.slope, self.slope))

    def composed(self, value, first, second):
        """h ∘ f, given h, h′ and h″."""
        chain = self.scaled(first)
        return Jet(value, chain.slope, chain.hessian + second[..., None, None] * outer(self.slope, self.slope))


def outer(u, v):
    return u[..., :, None] * v.conj()[..., None, :]


def polynomial(text, variables):
    """The coefficients and exponents of a polynomial as a checkpoint spells it."""
    coefficients, exponents = [], []
    for sign, term in re.findall(r"([+-]?)([^+-]+)", text.replace(" ", "")):
        coefficient, powers = -1 if sign == "-" else 1, np.zeros(len(variables), int)
        for factor in term.split("*"):
            base, _, power = factor.partition("^")
            if base in variables:
                powers[variables.index(base)] += int(power or 1)
            else:
                coefficient *= (1j if base in ("i", "I") else float(Fraction(base))) ** int(power or 1)
        coefficients.append(coefficient)
        exponents.append(powers)
    return np.array(coefficients, complex), np.array(exponents)


def value_at(z, coefficients, exponents):
    return (z[:, None, :] ** exponents).prod(-1) @ coefficients


def gradient_at(z, coefficients, exponents):
    lowered = [np.maximum(0, exponents - unit) for unit in np.eye(z.shape[1], dtype=int)]
    return np.stack([value_at(z, coefficients * exponents[:, i], lowered[i]) for i in range(z.shape[1])], -1)


class Model:
    """The metric g = g_ref + ∂∂̄φ, in the charts of `cycat metric evaluate`."""

    def __init__(self, manifest, parameters, sections):
        if manifest["format"] > FORMAT:
            raise ValueError("This checkpoint needs a newer cycat_metric.py.")
        self.manifest, self.parameters, self.sections = manifest, parameters.astype(float), sections
        lines = [line.split(": ", 1) for line in manifest["geometry"].splitlines()]
        self.variables = [name for key, text in lines if key == "factor" for name in text.split()]
        self.moduli = [float(t) for t in dict(lines)["kahler"].split()]
        self.polynomials = [polynomial(text, self.variables) for key, text in lines if key == "polynomial"]
        self.weights = np.array(manifest["ambient"]["weights"])
        self.factors = np.split(np.arange(len(self.variables)), np.cumsum(manifest["ambient"]["sizes"])[:-1])

    def phi(self, points):
        """φ at each point."""
        return self._each(points, lambda z, tangents, omega: self._jets(z, tangents[:, :0])[1].value)

    def metric(self, points):
        """g_ab̄ at each point, as an n × n matrix in the coordinates of its chart."""
        return self._each(points, lambda z, tangents, omega: self._metric(z, tangents))

    def volume_ratio(self, points):
        """det g/|Ω|², which is constant for the Ricci-flat metric."""
        return self._each(points, lambda z, tangents, omega: np.linalg.det(self._metric(z, tangents)).real / omega**2)

    def in_patch(self, points):
        """The same points, with the largest coordinate of each factor equal to 1."""
        return self._each(points, lambda z, tangents, omega: z)

    def pullback(self, points):
        """The derivatives of those homogeneous coordinates by the chart's, a row for each of the latter."""
        return self._each(points, lambda z, tangents, omega: tangents)

    def _each(self, points, quantity):
        z, size = np.atleast_2d(points), len(self.variables)
        if z.shape[1] == 2 * size and not np.iscomplexobj(z):
            z = z[:, :size] + 1j * z[:, size:]
        if z.shape[1] != size:
            raise ValueError(f"A point has {size} complex coordinates, or {2 * size} real ones.")
        parts = [z[start : start + POINTS_AT_ONCE].astype(complex) for start in range(0, len(z), POINTS_AT_ONCE)]
        return np.concatenate([quantity(*self._chart(part)) for part in parts])

    def _patch(self, z):
        """The largest coordinate of each factor, and the numbers that scale it to 1."""
        with np.errstate(divide="ignore"):
            sizes = np.log(abs(z)) / self.weights
        patch = np.stack([factor[sizes[:, factor].argmax(1)] for factor in self.factors], 1)
        ones = np.repeat(patch, [len(factor) for factor in self.factors], 1)
        return patch, np.exp(-self.weights / self.weights[ones] * np.log(np.take_along_axis(z, ones, 1)))

    def _chart(self, z):
        """The points in their patches, the tangents of their charts, and |Ω| on those."""
        patch, scales = self._patch(z)
        z, point = z * scales, np.arange(len(z))[:, None]
        z[point, patch] = 1
        jacobian = np.stack([gradient_at(z, *p) for p in self.polynomials], 1)
        values = np.stack([value_at(z, *p) for p in self.polynomials], 1)
        if not (abs(values) <= 1e-5 * np.linalg.norm(jacobian, axis=2)).all():
            raise ValueError("A point is off the manifold.")
        taken, rows, solved = np.zeros(z.shape, bool), jacobian.copy(), []
        taken[point, patch] = True
        for k in range(len(self.polynomials)):
            pivot = np.where(taken, -1, abs(rows[:, k])).argmax(1)[:, None]
            column = np.take_along_axis(rows, pivot[:, None], 2)
            rows[:, k + 1 :] -= column[:, k + 1 :] / column[:, k : k + 1] * rows[:, k : k + 1]
            taken[point, pivot] = True
            solved.append(pivot)
        units = np.eye(z.shape[1])
        free, solved = units[np.nonzero(~taken)[1].reshape(len(z), -1)], units[np.hstack(solved)]
        minor = jacobian @ solved.swapaxes(1, 2)
        tangents = free - np.linalg.solve(minor, jacobian @ free.swapaxes(1, 2)).swapaxes(1, 2) @ solved
        return z, tangents, self.weights[patch].prod(1) / abs(np.linalg.det(minor))

    def _layer(self, layer, z):
        """Near each point a layer permutes the coordinates and then scales them."""
        name, size = layer["name"], z.shape[1]
        order, scales = np.broadcast_to(np.arange(size), z.shape), np.ones(z.shape)

        def descending(columns):
            return np.argsort(-abs(z[:, columns]), 1, kind="stable")

        if name == "hom":
            scales = self._patch(z)[1]
        elif name == "perm":
            order = np.hstack([factor[descending(self.factors[0])] for factor in self.factors])
        elif name == "halves":
            halves = np.split(np.arange(size), 2)
            order = np.hstack([half[descending(half)] for half in halves])
            swapped = abs(z[:, halves[0]]).sum(1) < abs(z[:, halves[1]]).sum(1)
            order[swapped] = np.roll(order[swapped], size // 2, 1)
        elif name == "shift":
            order = (order + abs(z).argmax(1)[:, None]) % size
        else:
            angles = np.angle(z if name == "root" else z[:, 1:2] / z[:, :1])
            turns = np.floor(angles * layer["order"] / (2 * np.pi) + 1e-12) * (1 if name == "root" else np.arange(size))
            scales = np.exp(-2j * np.pi * turns / layer["order"])
        return order, scales

    @staticmethod
    def _potential(levels, z, tangents):
        """Solves each level's Σ c|z^α|² exp(−t deg α) = 1 by Newton's method, and differentiates that equation."""
        z = np.where(abs(z) < 1e-100, 1e-100, z)
        logs, slopes, t = 2 * np.log(abs(z)), tangents / z[:, None], None
        for level in levels:
            terms = [
                Jet.pluriharmonic(logs @ m["exponents"], slopes @ m["exponents"]) if m["exponents"] else t.scaled(m["degree"])
                for m in level
            ]
            degrees = np.array([[m["degree"]] for m in level])
            sizes = np.array([m["log_coefficient"] + term.value for m, term in zip(level, terms)])
            root = (sizes / degrees).max(0)
            for _ in range(50):
                shares = np.exp(sizes - degrees * root)
                root = root + np.log(shares.sum(0)) * shares.sum(0) / (shares * degrees).sum(0)
            shares /= (shares * degrees).sum(0)
            mean = total(term.scaled(share) for term, share in zip(terms, shares))
            rests = [term.slope - degree * mean.slope for term, degree in zip(terms, degrees)]
            spread = sum(share[:, None, None] * outer(rest, rest) for share, rest in zip(shares, rests))
            t = Jet(root, mean.slope, mean.hessian + spread)
        return t

    def _inputs(self, z, tangents, radii):
        for layer in self.manifest["layers"]:
            order, scales = self._layer(layer, z)
            z = np.take_along_axis(z, order, 1) * scales
            tangents = np.take_along_axis(tangents, order[:, None], 2) * scales[:, None]
        registers = [Jet.pluriharmonic(np.ones(len(z)), 0 * tangents[..., 0])]
        for turn in (1, -1j):
            registers += [Jet.pluriharmonic((turn * z[:, i]).real, turn * tangents[..., i] / 2) for i in range(z.shape[1])]
        registers += radii
        for step in self.manifest["steps"]:
            f = total((registers[p["left"]] * registers[p["right"]]).scaled(p["coefficient"]) for p in step["products"])
            x, e = f.value, step["exponent"]
            if step["operation"] == "LOG":
                f = f.composed(np.log(x), 1 / x, -1 / x**2)
            elif step["operation"] == "EXP":
                f = f.composed(*[np.exp(x)] * 3)
            elif step["operation"] == "POWER":
                f = f.composed(x**e, e * x ** (e - 1), e * (e - 1) * x ** (e - 2))
            registers.append(f)
        outputs = [registers[k] for k in self.manifest["outputs"]]
        return outputs if self.sections is None else outputs + [self._section_potential(z, tangents, radii)]

    def _section_potential(self, z, tangents, radii):
        """(t/πk) ln‖Ls‖², less the reference potential."""
        exponents = np.array(self.manifest["sections"])
        degree, transposed = exponents[0, self.factors[0]].sum(), np.zeros([len(exponents)] * 2, complex)
        transposed[np.triu_indices(len(exponents))] = self.sections[::2] + 1j * self.sections[1::2]
        z = np.where(abs(z) < 1e-100, 1e-100, z)
        s = np.exp(np.log(z) @ exponents.T)
        image, slopes = s @ transposed, s[:, None] * ((tangents / z[:, None]) @ exponents.T) @ transposed
        x = (abs(image) ** 2).sum(1)
        length = Jet(x, (slopes * image.conj()[:, None]).sum(2), slopes @ slopes.conj().swapaxes(1, 2))
        difference = length.composed(np.log(x), 1 / x, -1 / x**2) + total(radii).scaled(-degree)
        return difference.scaled(self.moduli[0] / (np.pi * degree))

    def _network(self, inputs):
        """The first axis of each array runs over the neurons of a layer."""
        shape, rest = self.manifest["architecture"], self.parameters
        parts = [np.array([getattr(jet, part) for jet in inputs]) for part in ("value", "slope", "hessian")]
        for width in [shape["width"]] * shape["depth"] + [1]:
            matrix, biases, rest = np.split(rest, [len(parts[0]) * width, (len(parts[0]) + 1) * width])
            f = Jet(*[np.tensordot(matrix.reshape(-1, width), part, (0, 0)) for part in parts])
            x = f.value = f.value + biases[:, None]
            if width > 1 and shape["activation"] == "TANH":
                t = np.tanh(x)
                f = f.composed(t, 1 - t**2, -2 * t * (1 - t**2))
            elif width > 1:
                s = (1 + np.tanh(0.851 * x)) / 2
                slope = 1.702 * s * (1 - s)
                f = f.composed(x * s, s + x * slope, slope * (2 + 1.702 * x * (1 - 2 * s)))
            parts = [f.value, f.slope, f.hessian]
        return Jet(*[part[0] for part in parts])

    def _jets(self, z, tangents):
        """The reference potential, and φ."""
        radii = [self._potential(p["levels"], z, tangents) for p in self.manifest["potentials"]]
        reference = total(radius.scaled(t / np.pi) for radius, t in zip(radii, self.moduli))
        return reference, self._network(self._inputs(z, tangents, radii))

    def _metric(self, z, tangents):
        return total(self._jets(z, tangents)).hessian


def total(jets):
    jets = iter(jets)
    return sum(jets, next(jets))


def load(file):
    """The model of a checkpoint file, as `cycat metric export` writes it."""
    with np.load(file) as archive:
        return Model(json.loads(archive["checkpoint.json"]), archive["parameters"], archive.get("sections"))


if __name__ == "__main__":
    model = load(sys.argv[1])
    with open(sys.argv[2], encoding="utf-8-sig") as text:
        lines = [line for line in text if not line.startswith("re_")]
    np.savetxt(sys.stdout, model.phi(np.loadtxt(lines, delimiter=",", ndmin=2, usecols=range(2 * len(model.variables)))))
