import type { PlanckVerdict } from "@cmb/analysis/planck";

/** How a scenario's history fares against Planck, in a line or two. */
export function describeVerdict({ deltaChiSquared, tau, caveats }: PlanckVerdict): string {
  const verdict =
    deltaChiSquared === null
      ? "is ruled out"
      : `has delta chi^2 = ${deltaChiSquared.toFixed(1)} against the best tanh`;
  return [`Planck: this history (tau = ${tau.toFixed(4)}) ${verdict}.`, ...caveats].join("\n");
}
