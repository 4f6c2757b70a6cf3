import { expect, test } from "vitest";
import { cmbJson } from "../apps/cli/test/cli.ts";
import { checkPulls, estimates } from "./pulls.ts";
import { referencePath } from "./reference.ts";

test("a patch lensed on the curved sky gives its A_phiphi of 1.25", async () => {
  const map = referencePath("user-files/lensed_aphi125_qu.fits");
  const started = performance.now();
  const found = await cmbJson(["estimate", map, "--noise-level", "1.414", "--no-screening"]);
  const [estimate, sigma] = [found.estimate.A_phiphi, found.sigma.A_phiphi];
  const seconds = (performance.now() - started) / 1000;
  console.log(
    `A_phiphi = ${estimate.toFixed(3)} +- ${sigma.toFixed(3)}, from ${found.sims} + ${found.responseSims} simulations in ${seconds.toFixed(0)} s`,
  );
  expect(Math.abs(estimate - 1.25)).toBeLessThan(3 * sigma);
  expect(sigma).toBeLessThan(0.04);
});

test("masked skies give pulls of mean 0 and variance 1", async () => {
  const values = { A_phiphi: 2.5, A_tautau: 300, A_phitau: 45 };
  const found = await estimates(30, 80, { screening: true, values });
  for (const [name, truth] of Object.entries(values)) {
    const sigma = checkPulls(name, found, truth);
    // The first guess is 1, which is nearer than zero.
    expect.soft(truth - 1, name).toBeGreaterThan(3 * sigma);
  }
});

test("lensing alone gives no screening", async () => {
  const found = await estimates(30, 48, { screening: false });
  checkPulls("A_phiphi", found, 1);
  checkPulls("A_tautau", found, 0);
  checkPulls("A_phitau", found, 0);
});
