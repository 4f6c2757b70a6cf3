"""Prints, as JSON, the least time in seconds of FFTW and ducc0 on one thread, in float32."""

import json
import timeit

import ducc0
import numpy as np
import pyfftw

rng = np.random.default_rng(0)


def least(call, tries):
    return min(timeit.repeat(call, number=1, repeat=tries))


def noise(*shape):
    return (rng.normal(size=shape) + 1j * rng.normal(size=shape)).astype(np.complex64)


def fftw(side):
    """The better of dense rows and rows padded by a cache line."""
    times = []
    for padding in (0, 8):
        source, target = (
            pyfftw.empty_aligned((side, side + padding), np.complex64, n=64)[:, :side] for _ in "ab"
        )
        plan = pyfftw.FFTW(source, target, axes=(0, 1), flags=["FFTW_MEASURE"], threads=1)
        source[:] = noise(side, side)
        times.append(least(plan.execute, 200))
    return min(times)


def nufft(side):
    """From modes to pixel centres deflected by about a pixel, and back; planning is not timed."""
    y, x = 2 * np.pi * np.indices((side, side)) / side
    pixel = 2 * np.pi / side
    points = np.stack([y + 1.3 * pixel * np.sin(7 * x + 3 * y), x + 1.3 * pixel * np.cos(5 * y)])
    coord = np.ascontiguousarray(points.reshape(2, -1).T, dtype=np.float32)
    forward, adjoint = (
        ducc0.nufft.plan(nu2u=back, coord=coord, grid_shape=(side, side), epsilon=1e-3, nthreads=1)
        for back in (False, True)
    )
    modes, values = noise(side, side), noise(side * side)
    new_modes, new_values = np.empty_like(modes), np.empty_like(values)
    return {
        "lens": least(lambda: forward.u2nu(forward=False, grid=modes, out=new_values), 30),
        "adjoint": least(lambda: adjoint.nu2u(forward=True, points=values, out=new_modes), 30),
    }


print(json.dumps({"fft512": fftw(512), "fft1024": fftw(1024), **nufft(512)}))
