// Too long for CI: `pnpm validate:slow`.
import { test } from "vitest";
import { checkPulls, estimates } from "./pulls.ts";

test("masked skies with temperature give pulls of mean 0 and variance 1", async () => {
  const values = { A_phiphi: 2.5, A_tautau: 300, A_phitau: 45 };
  const found = await estimates(30, 64, { screening: true, values, fields: "TP" });
  for (const [name, truth] of Object.entries(values)) checkPulls(name, found, truth);
});
