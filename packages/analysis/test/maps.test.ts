import { innerProduct, mean } from "@cmb/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reconstruct, simulateSky } from "../src/index.ts";
import { preparePatch } from "../src/patch.ts";
import { cutSky, eachPlane, holes, plane, whiteModel } from "./skies.ts";

const rms = (values) => Math.sqrt(innerProduct(values, values) / values.length);
const distance = (a, b) => rms(a.map((value, i) => value - b[i]));
const grid = { ny: 40, nx: 54, pixelArcmin: 4 };

describe("a simulation", () => {
  const simulate = (model, values = {}, seed = 1) =>
    simulateSky({ model, grid, seed, parameters: { values } });

  test("has the white noise that was asked for", () => {
    const { data, lensed } = simulate(whiteModel("TP", 8));
    // 2160 pixels fix an rms to 1.5%.
    expect(distance(data.T, lensed.T) / (8 / 4)).toBeCloseTo(1, 1);
    expect(distance(data.U, lensed.U) / (Math.SQRT2 * (8 / 4))).toBeCloseTo(1, 1);
  });

  test("scales each field with the root of its amplitude", () => {
    const model = whiteModel("P", 3);
    const unit = simulate(model).latents;
    const scaled = simulate(model, { A_phiphi: 4, A_tautau: 9, A_phitau: 6 }).latents;
    expect(rms(scaled.kappa) / rms(unit.kappa)).toBeCloseTo(2, 4);
    expect(rms(scaled.tau) / rms(unit.tau)).toBeCloseTo(3, 4);
  });

  test("has the mean T of a real patch", () => {
    const model = { ...whiteModel("T", 3), screening: false };
    const means = Array.from({ length: 12 }, (_, seed) =>
      mean([...simulate(model, {}, seed).unlensed.T]),
    );
    // Scales above 3 degrees hold about 65 uK; twelve draws fix that to 20%.
    expect(rms(means)).toBeGreaterThan(25);
    expect(rms(means)).toBeLessThan(110);
  });
});

describe("a patch", () => {
  test("of any shape comes back from its padded grid unchanged", () => {
    const side = fc.integer({ min: 16, max: 70 });
    const property = fc.property(side, side, fc.boolean(), (ny, nx, periodic) => {
      const T = plane(ny, nx, (y, x) => 1 + y - x / 7);
      const { data, crop } = preparePatch({ ny, nx, pixelArcmin: 3, components: { T } }, "T", {
        periodic,
      });
      expect(crop(data)[0]).toEqual(T);
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test("treats NaN, blank regions, a mask and zero inverse variance as the same holes", () => {
    const { map } = cutSky(whiteModel("P", 3));
    const kept = holes(map);
    const filled = (value) => ({
      components: eachPlane(map.components, (each) => each.map((v, i) => (kept[i] ? v : value))),
    });
    const [masked, ...others] = [
      { ...filled(1e9), mask: kept },
      { ...filled(1e9), inverseVariance: kept },
      filled(NaN),
      filled(0),
    ].map((change) => {
      const { data, mask, crop } = preparePatch({ ...map, ...change }, "P");
      return [...crop(data), ...crop(mask)];
    });
    for (const other of others) expect(other).toEqual(masked);
  });

  test("loses an offset that cannot be the sky's", () => {
    const { map } = cutSky(whiteModel("T", 3));
    const T = map.components.T.map((value) => value + 5000);
    const { data, crop } = preparePatch({ ...map, components: { T } }, "T", { periodic: true });
    expect(mean([...crop(data)[0]])).toBeCloseTo(0, 2);
  });

  test("is refused if it lacks the fields, or has no data", () => {
    const T = new Float32Array(grid.ny * grid.nx);
    expect(() => preparePatch({ ...grid, components: { T } }, "P")).toThrow(/has T but no Q/);
    expect(() => preparePatch({ ...grid, components: { T } }, "T")).toThrow(/Every pixel/);
  });
});

describe("a reconstruction", () => {
  const model = { ...whiteModel("P", 2), screening: false };

  test("of a periodic map delenses it, and its kappa has the slope of a Wiener filter", () => {
    const sky = simulateSky({ model, grid: { ...grid, ny: 96, nx: 96 }, seed: 2 });
    const map = { ...grid, ny: 96, nx: 96, components: sky.data };
    const { latents, unlensed, spectra, meanFieldSims } = reconstruct(
      { model, patch: { periodic: true } },
      map,
    );
    expect(meanFieldSims).toBe(0);
    expect(Object.keys(spectra)).toEqual(["EE", "kappa"]);
    // The truth regressed on its posterior mean has slope 1; some 600 measured modes give 4%.
    const { kappa } = latents;
    const slope = innerProduct(kappa, sky.latents.kappa) / innerProduct(kappa, kappa);
    expect(Math.abs(slope - 1)).toBeLessThan(0.15);
    expect(distance(unlensed.Q, sky.unlensed.Q)).toBeLessThan(distance(sky.data.Q, sky.unlensed.Q));
  });

  test.each([1, 0.5])(
    "works on pixels of %f arcmin, whose modes outrun the spectra's tables",
    (pixelArcmin) => {
      const model = whiteModel("P", 2);
      const grid = { ny: 128 / pixelArcmin, nx: 128 / pixelArcmin, pixelArcmin };
      const sky = simulateSky({ model, grid, seed: 1 });
      const map = { ...grid, components: sky.data };
      const { kappa } = reconstruct({ model, patch: {} }, map).latents;
      // As above, but so few modes fix the slope only to about 15%.
      const slope = innerProduct(kappa, sky.latents.kappa) / innerProduct(kappa, kappa);
      expect(Math.abs(slope - 1)).toBeLessThan(0.45);
    },
  );

  test("of even depth has no mean field, and gains no noise from looking for one", () => {
    const map = { ...grid, components: simulateSky({ model, grid, seed: 1 }).data };
    const inverseVariance = plane(grid.ny, grid.nx, () => 1);
    const [plain, corrected] = [map, { ...map, inverseVariance }].map((each) =>
      reconstruct({ model, patch: { periodic: true } }, each),
    );
    expect(corrected.meanFieldSims).toBe(2);
    // Each solve fixes this small map's kappa to a few percent. Plain simulations would add 70%.
    const { kappa } = plain.latents;
    expect(distance(corrected.latents.kappa, kappa) / rms(kappa)).toBeLessThan(0.1);
    const { Q } = plain.unlensed;
    expect(distance(corrected.unlensed.Q, Q) / rms(Q)).toBeLessThan(0.03);
  });

  test("warns of wrong noise, and refuses wrong units", () => {
    const { data } = simulateSky({ model, grid, seed: 1 });
    const run = (model, components) =>
      reconstruct({ model, patch: { periodic: true } }, { ...grid, components });
    expect(run(whiteModel("P", 20), data).warning).toMatch(/check the noise/);
    const kelvin = eachPlane(data, (values) => values.map((value) => 1e-6 * value));
    expect(() => run(model, kelvin)).toThrow(/check its units/);
  });
});
