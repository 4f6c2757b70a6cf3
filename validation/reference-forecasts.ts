import { expect } from "vitest";
import { referenceJson } from "./reference.ts";

/** Holds a row to the independent float64 code's, within three combined Monte Carlo errors. */
export function expectReferenceRow({ survey, scenario, lmax, sigma, mcError }) {
  const reference = referenceJson("forecasts.json").rows.find(
    (row) => row.survey === survey && row.scenario === scenario && row.lmax === lmax,
  );
  const pulls = Object.keys(reference.sigma).map(
    (name) =>
      (sigma[name] - reference.sigma[name]) / Math.hypot(mcError[name], reference.mcError[name]),
  );
  console.log(
    `${survey}, ${scenario}, ${lmax}: off by ${pulls.map((pull) => pull.toFixed(1)).join(", ")} errors`,
  );
  for (const pull of pulls) expect.soft(Math.abs(pull)).toBeLessThan(3);
}
