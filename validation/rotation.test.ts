import { expect, it } from "vitest";
import { cmbJson, scratchFolder } from "../apps/cli/test/cli.ts";
import { quadraticEstimatorSigma } from "./quadratic-estimator.ts";

const example = new URL("../examples/rotation/src/rotation.mjs", import.meta.url);
const PATCH = { side: 96, pixelArcmin: 5, lmax: 1500, levelMuKArcmin: 10 };

// A scale-invariant field is measured by a patch's few lowest modes, so its sigma converges too
// slowly for a sharp check. This one spreads over hundreds, 99.8% of its information under L = 800.
const at = (l: number) => 1e-9 / (1 + (l / 300) ** 2) ** 2;
const MODULE = `
  import rotation from "${example}";
  export default (toolkit) => ({ ...rotation(toolkit), spectrum: { at: ${at} } });`;

// At this noise the quadratic estimator is nearly optimal: lensing is a tenth of the B power.
it("matches the EB quadratic estimator's Fisher error on A_alphaalpha", async () => {
  const { side, pixelArcmin, lmax, levelMuKArcmin } = PATCH;
  const line = `forecast --module m.mjs --nside ${side} --pixel ${pixelArcmin} --lmax ${lmax} --noise-level ${levelMuKArcmin} --no-screening --precision 0.04`;
  const cwd = scratchFolder({ "m.mjs": MODULE });
  const { sigma, mcError } = await cmbJson(line.split(" "), { cwd });
  const expected = quadraticEstimatorSigma({ ...PATCH, spectrum: { at }, alphaLmax: 800 });
  const [ratio, error] = [sigma.A_alphaalpha / expected, mcError.A_alphaalpha / expected];
  console.log(
    `Rotation: sigma is ${ratio.toFixed(3)} +- ${error.toFixed(3)} of the EB estimator's ${expected.toFixed(2)}`,
  );
  expect(Math.abs(ratio - 1)).toBeLessThan(3 * error);
});
