"""Compares a map with its reconstruction, both as pixell reads them. Prints JSON."""

import json
import sys

import numpy as np
from pixell import enmap

given, unlensed, kappa = (enmap.read_map(path) for path in sys.argv[1:])


def e_and_b(stokes):
    """The modes at 500 < l < 2500, tapered over 40 pixels."""
    modes = enmap.map2harm(enmap.apod(stokes[-2:], 40), spin=2)
    ell = stokes.modlmap()
    return np.asarray(modes)[:, (ell > 500) & (ell < 2500)]


def cross(a, b):
    return float(np.vdot(a, b).real)


(e, b), (given_e, _) = e_and_b(unlensed), e_and_b(given)
shift = max(np.abs(each.posmap() - given.posmap()).max() for each in (unlensed, kappa))
result = {
    "shapes": [unlensed.shape, kappa.shape],
    "shiftRadians": float(shift),
    "bOverE": cross(b, b) / cross(e, e),
    "correlation": cross(e, given_e) / np.sqrt(cross(e, e) * cross(given_e, given_e)),
    "samples": unlensed[-2:, 20, 30].tolist(),
}
print(json.dumps(result))
