"""Samples the midpoint and width of reionization with emcee: python emcee_example.py"""

import emcee
import numpy as np

from relike_client import Relike

Z = np.linspace(0, 30, 121)
LOWER, UPPER = np.array([6.0, 0.2]), np.array([11.0, 2.0])
WALKERS, STEPS, BURN_IN = 12, 600, 100


def log_posterior(parameters, planck):
    """Returns tau too, which emcee keeps as a blob."""
    if np.any(parameters < LOWER) or np.any(parameters > UPPER):
        return -np.inf, np.nan
    midpoint, width = parameters
    result = planck.evaluate(z=Z, x_e=(1 + np.tanh((midpoint - Z) / width)) / 2)
    return result["logLikelihood"], result["tau"]


if __name__ == "__main__":
    np.random.seed(0)
    with Relike(fraction="hydrogen") as planck:
        sampler = emcee.EnsembleSampler(WALKERS, 2, log_posterior, args=[planck])
        sampler.run_mcmc(np.random.uniform(LOWER, UPPER, (WALKERS, 2)), STEPS)
    tau = sampler.get_blobs(discard=BURN_IN, flat=True)
    print(f"tau = {tau.mean():.4f} +- {tau.std():.4f}")
