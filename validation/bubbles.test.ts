import { bubbleSpectra } from "@cmb/halo-model";
import { expect, it } from "vitest";
import { referenceJson } from "./reference.ts";

// The reference is a brute-force quadrature on CAMB's full tables, itself converged to 0.03%.
it.each(["optimistic", "pessimistic", "wide"])("matches the %s bubble spectra to 0.5%%", (name) => {
  const reference = referenceJson("bubbles.json")[name];
  const model = bubbleSpectra({ ...reference, bias: 6 });
  const worst = (key) =>
    Math.max(...reference.ell.map((l, i) => Math.abs(model[key].at(l) / reference[key][i] - 1)));
  const errors = {
    tau: Math.abs(model.meanTau / reference.tau - 1),
    tautau: worst("tautau"),
    phitau: worst("phitau"),
  };
  console.log(
    `bubbles, ${name}:`,
    Object.entries(errors)
      .map(([key, error]) => `${key} ${(100 * error).toFixed(3)}%`)
      .join(", "),
  );
  for (const error of Object.values(errors)) expect(error).toBeLessThan(0.005);
});
