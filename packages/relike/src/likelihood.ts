import { type History, opticalDepth } from "./history.ts";
import { LOW_ELL_COUNT, lowEllLikelihood } from "./low-ell.ts";
import { tanhHistory } from "./models.ts";
import { eeSpectrum } from "./spectrum.ts";

export function exactLikelihood() {
  const lowEll = lowEllLikelihood();
  const raw = (history: History) =>
    lowEll(eeSpectrum(history, LOW_ELL_COUNT)) -
    ((opticalDepth(history) - 0.112) / 0.0275) ** 2 / 2;
  const best = Math.max(...[7.9, 8, 8.1, 8.2, 8.3].map((zRe) => raw(tanhHistory({ zRe }))));
  const logLikelihood = (history: History) => raw(history) - best;
  return {
    logLikelihood,
    evaluate(history: History) {
      const tau = opticalDepth(history);
      const valid = tau >= 0.02 && tau <= 0.1 && opticalDepth(history, 15) <= 0.02;
      const caveats = valid ? [] : ["The optical depth is outside the range of the high-l term."];
      return { logLikelihood: logLikelihood(history), tau, valid, caveats };
    },
  };
}
