"""Evaluates the φ of a cycat checkpoint with NumPy alone: python3 evaluate.py CHECKPOINT.zip POINTS.csv"""
import json
import sys

import numpy as np

archive = np.load(sys.argv[1])
model = json.loads(archive["checkpoint.json"])
sizes, weights = model["ambient"]["sizes"], np.array(model["ambient"]["weights"])
factors = np.split(np.arange(sum(sizes)), np.cumsum(sizes)[:-1])


def in_patch(z):
    """Sets the largest coordinate of each factor to 1."""
    z = z.copy()
    for factor in factors:
        j = factor[np.argmax(abs(z[factor]) ** (1 / weights[factor]))]
        z[factor] *= (1 / z[j]) ** (weights[factor] / weights[j])
        z[j] = 1
    return z


def sector(z, order):
    return np.floor(np.angle(z) * order / (2 * np.pi) + 1e-12)


def descending(z):
    return z[np.argsort(-abs(z), kind="stable")]


def canonicalize(layer, z):
    if layer["name"] == "hom":
        return in_patch(z)
    if layer["name"] == "perm":
        return z.reshape(len(sizes), -1)[:, np.argsort(-abs(z[factors[0]]), kind="stable")].ravel()
    if layer["name"] == "halves":
        return np.concatenate(sorted(map(descending, np.split(z, 2)), key=lambda half: -sum(abs(half))))
    if layer["name"] == "shift":
        return np.roll(z, -np.argmax(abs(z)))
    turns = sector(z, layer["order"]) if layer["name"] == "root" else sector(z[1] / z[0], len(z)) * np.arange(len(z))
    return z * np.exp(-2j * np.pi * turns / layer["order"])


def potential(levels, z):
    """Solves each level's Σ c|z^α|² exp(−t deg α) = 1 by Newton's method."""
    t, moduli = 0, np.log(abs(z) ** 2 + 1e-200)
    for level in levels:
        logs = np.array([m["log_coefficient"] + (m["exponents"] @ moduli if m["exponents"] else m["degree"] * t) for m in level])
        degrees = np.array([m["degree"] for m in level])
        t = max(logs / degrees)
        for _ in range(50):
            terms = np.exp(logs - degrees * t)
            t += np.log(terms.sum()) * terms.sum() / (terms @ degrees)
    return t


def inputs(z):
    z = in_patch(z)
    radii = [potential(p["levels"], z) for p in model["potentials"]]
    for layer in model["layers"]:
        z = canonicalize(layer, z)
    registers = [1, *z.real, *z.imag, *radii]
    for step in model["steps"]:
        x = sum(p["coefficient"] * registers[p["left"]] * registers[p["right"]] for p in step["products"])
        registers.append({"SUM": float, "LOG": np.log, "EXP": np.exp, "POWER": lambda x: x ** step["exponent"]}[step["operation"]](x))
    return [registers[k] for k in model["outputs"]]


with open(sys.argv[2], encoding="utf-8-sig") as file:
    lines = file.readlines()
rows = np.loadtxt(lines[1:] if lines[0].startswith("re_") else lines, delimiter=",", ndmin=2)
x = np.array([inputs(re + 1j * im) for re, im in zip(*np.hsplit(rows, 2))])
shape, parameters = model["architecture"], archive["parameters"].astype(float)
for width in [shape["width"]] * shape["depth"] + [1]:
    matrix, biases, parameters = np.split(parameters, [x.shape[1] * width, (x.shape[1] + 1) * width])
    x = x @ matrix.reshape(-1, width) + biases
    if width > 1:
        x = np.tanh(x) if shape["activation"] == "TANH" else x * (1 + np.tanh(0.851 * x)) / 2
np.savetxt(sys.stdout, x)
