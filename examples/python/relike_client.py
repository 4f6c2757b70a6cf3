"""Planck's likelihood for ionization histories, from one long-lived `cmb relike serve`."""

import json
import math
import os
import shlex
import subprocess


class Relike:
    """Starts the server. Options are its flags: Relike(likelihood="kde", fraction="hydrogen").

    Set the variable CMB_COMMAND if the program is not `cmb` on the PATH.
    """

    def __init__(self, **options):
        command = shlex.split(os.environ.get("CMB_COMMAND", "cmb")) + ["relike", "serve"]
        command += [f"--{key.replace('_', '-')}={value}" for key, value in options.items()]
        self._server = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def evaluate(self, **history):
        """The result for z=..., x_e=... or for a model, as in z_re=8. Raises ValueError if refused."""
        request = json.dumps(history, allow_nan=False, default=lambda array: array.tolist())
        print(request, file=self._server.stdin, flush=True)
        line = self._server.stdout.readline()
        if not line:
            raise RuntimeError("cmb relike serve has stopped; its message is above.")
        result = json.loads(line)
        if "error" in result:
            raise ValueError(result["error"])
        # JSON has no infinity.
        if result["logLikelihood"] is None:
            result["logLikelihood"] = -math.inf
        return result

    def close(self):
        self._server.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
