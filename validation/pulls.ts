import type { Fields } from "@cmb/analysis";
import { mean, range } from "@cmb/core";
import { formatMaps, planesOf, simulatedGeometry } from "@cmb/io";
import { expect } from "vitest";
import { cmbJson, scratchFolder } from "../apps/cli/test/cli.ts";
import { cutSky, holes, whiteModel } from "../packages/analysis/test/skies.ts";

const SIMS = 24;
const LEVEL = 4;

/** Estimates of masked cuts from larger skies. Each has its own simulations, so they are independent. */
export async function estimates(
  count: number,
  side: number,
  truth: { screening: boolean; values?: object; fields?: Fields },
) {
  const model = { ...whiteModel(truth.fields ?? "P", LEVEL), screening: truth.screening };
  const geometry = simulatedGeometry({ ny: side, nx: side, pixelArcmin: [4, 4] });
  const estimate = (seed: number) => {
    const { map } = cutSky(model, { ny: side, nx: side, seed, values: truth.values });
    const cwd = scratchFolder({
      "map.fits": formatMaps(planesOf(map.components), geometry),
      "mask.fits": formatMaps([{ name: "mask", values: holes(map) }], geometry),
    });
    const line = `estimate map.fits --mask mask.fits --noise-level ${LEVEL} --lmax ${model.lmax} --sims ${SIMS} --seed ${seed} --threads 1`;
    return cmbJson(line.split(" "), { cwd });
  };
  const [seeds, found] = [range(count), []];
  await Promise.all(
    range(2).map(async () => {
      for (let seed; (seed = seeds.shift()) !== undefined;) found[seed] = await estimate(seed);
    }),
  );
  return found;
}

/** With a sigma from N simulations, a pull follows Student's t. Each limit is 3 sampling errors. */
export function checkPulls(name: string, found, truth: number) {
  const pulls = found.map(({ estimate, sigma }) => (estimate[name] - truth) / sigma[name]);
  const centre = mean(pulls);
  const variance =
    (mean(pulls.map((pull) => (pull - centre) ** 2)) * pulls.length) / (pulls.length - 1);
  const sigma = mean(found.map((each) => each.sigma[name]));
  console.log(
    `${name} = ${truth}: mean estimate ${mean(found.map((each) => each.estimate[name])).toPrecision(3)}, sigma ${sigma.toPrecision(2)}; ${pulls.length} pulls of mean ${centre.toFixed(2)} and variance ${variance.toFixed(2)}`,
  );
  const expected = (SIMS - 1) / (SIMS - 3);
  expect.soft(Math.abs(centre), name).toBeLessThan(3 * Math.sqrt(expected / pulls.length));
  expect
    .soft(Math.abs(Math.log(variance / expected)), name)
    .toBeLessThan(3 * Math.sqrt(2 / (pulls.length - 1)));
  return sigma;
}
