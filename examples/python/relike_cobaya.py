"""A Cobaya likelihood over `cmb relike serve`.

It follows Cobaya's documentation of external likelihood classes, but has not been run in Cobaya.
It stands for all of Planck's information on reionization, so combine it with no other Planck
likelihood.

    likelihood:
      relike_cobaya.PlanckReionization:
        python_path: examples/python
    params:
      z_re: {prior: {min: 6.1, max: 12}, ref: 8, proposal: 0.5}
    sampler:
      mcmc:

For a model of your own, subclass it: list its inputs in `params`, and override `history`.
"""

from cobaya.likelihood import Likelihood

from relike_client import Relike


class PlanckReionization(Likelihood):
    # Flags of the server, such as {"likelihood": "kde"}.
    server_options: dict = {}
    params = {"z_re": None, "tau_relike": {"derived": True, "latex": r"\tau"}}
    # Cobaya would otherwise read a refused history as zero likelihood: a hidden prior.
    stop_at_error: bool = True

    def initialize(self):
        self._planck = Relike(**self.server_options)

    def history(self, **values):
        """The request for these parameters: a model's, or {"z": ..., "x_e": ...}."""
        return {"model": "tanh", "z_re": values["z_re"]}

    def logp(self, _derived=None, **values):
        result = self._planck.evaluate(**self.history(**values))
        if _derived is not None:
            _derived["tau_relike"] = result["tau"]
        return result["logLikelihood"]

    def close(self, *_):
        self._planck.close()
