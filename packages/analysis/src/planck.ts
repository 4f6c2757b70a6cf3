// The two papers joined. It has its own entry point, so that it loads no map code.
import { ionizedFraction } from "@cmb/halo-model";
import type { HistoryParameters } from "@cmb/halo-model";
import { exactLikelihood, functionHistory } from "@cmb/relike";

export interface PlanckVerdict {
  /** Against the best tanh history, under the exact likelihood; null if Planck rules it out entirely. */
  readonly deltaChiSquared: number | null;
  /** Unlike the bubble model's mean, it counts helium's second electron. */
  readonly tau: number;
  /** Whether the history lies in the range where the likelihood holds, and if not, why. */
  readonly valid: boolean;
  readonly caveats: readonly string[];
}

/** How the mean ionization history of Bianchini & Millea, Eq. 2, fares against Planck. */
export function planckVerdict(history: HistoryParameters): PlanckVerdict {
  const { logLikelihood, tau, valid, caveats } = exactLikelihood().evaluate(
    functionHistory(ionizedFraction(history), { fraction: "hydrogen" }),
  );
  return {
    deltaChiSquared: Number.isFinite(logLikelihood) ? -2 * logLikelihood : null,
    tau,
    valid,
    caveats,
  };
}
