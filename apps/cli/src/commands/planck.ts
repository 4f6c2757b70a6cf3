import type { PlanckVerdict } from "@cmb/analysis/planck";

/** How a scenario's history fares against Planck. */
export function verdictLines({ deltaChiSquared, valid, caveats }: PlanckVerdict): string[] {
  if (deltaChiSquared === null) return ["Planck rules this history out"];
  const verdict = `Against Planck: delta chi^2 = ${deltaChiSquared.toFixed(1)} from the best tanh history`;
  return valid
    ? [verdict]
    : [`${verdict}, but only roughly:`, ...caveats.map((caveat) => `  ${caveat}`)];
}
