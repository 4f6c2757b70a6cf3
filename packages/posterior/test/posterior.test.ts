import { describe, expect, test } from "vitest";
import { mean, range, sum } from "@cmb/core";
import { fiducialLensedSpectra } from "@cmb/cosmology";
import {
  add,
  Band,
  binnedPower,
  dot,
  fromNdarray,
  mapPixels,
  multiply,
  negativeLaplacian,
  norm,
  scale,
  scramblePhases,
  subtract,
  toHarmonics,
  toPixels,
} from "@cmb/fields";
import { runMuseTask } from "@cmb/muse";
import { lensing, transfer } from "@cmb/operators";
import { createPosterior, simulateMap } from "@cmb/posterior";
import { paperModel } from "./models.ts";

const FIDUCIAL = [1, 1, 1];
const standardError = (values) =>
  Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)) / (values.length - 1));
const correlation = (a, b) => dot(a, b) / norm(a) / norm(b);

test("lensed simulations have CAMB's lensed BB", () => {
  const model = paperModel({ ny: 256, nx: 320 });
  const edges = [100, 500, 1000, 1500, 2200, 3000];
  const draws = range(24).map((seed) => {
    const modes = toHarmonics(simulateMap(model, [1, 0, 0], [seed]).distorted);
    return binnedPower(modes, modes, edges).map(({ power }) => power[1][1]);
  });
  const { ell, degreesOfFreedom } = new Band(model.grid, 3000);
  const { BB } = fiducialLensedSpectra();
  edges.slice(1).forEach((upper, bin) => {
    const counts = degreesOfFreedom.map((count, shell) =>
      ell[shell] >= edges[bin] && ell[shell] < upper ? count : 0,
    );
    const expected =
      sum(counts.map((count, shell) => count && count * BB.at(ell[shell]))) / sum(counts);
    const ratios = draws.map((draw) => draw[bin] / expected);
    const error = standardError(ratios);
    // Three sampling errors, and 1% for the flat sky and the modes that the patch lacks.
    expect(Math.abs(mean(ratios) - 1)).toBeLessThan(3 * error + 0.01);
    expect(error).toBeLessThan(0.025);
  });
});

describe("the joint MAP", () => {
  // Polarization takes the solver's form for the sky; the others, that for the residual.
  test.each(["P", "T", "TP"])("of %s is a maximum, above the truth", (fields) => {
    const posterior = createPosterior(paperModel({ fields, ny: 72, nx: 100, noiseLevel: 3 }));
    const { data, latents: truth } = posterior.simulate(FIDUCIAL, [1]);
    const { latents, logPosterior } = posterior.jointMap(data, FIDUCIAL, { targetGain: 1e-3 });
    const at = (fields) => posterior.logPosterior(data, FIDUCIAL, fields);
    expect(at(latents)).toBeCloseTo(logPosterior, 1);
    expect(at(truth)).toBeLessThan(logPosterior);
    for (const [name, field] of Object.entries(latents)) {
      for (const direction of [field, scramblePhases(field, [2])]) {
        const [above, below] = [0.1, -0.1].map(
          (step) => logPosterior - at({ ...latents, [name]: add(field, direction, step) }),
        );
        // The parabola through the three points peaks within a tenth of a step.
        expect(Math.abs(above - below)).toBeLessThan(0.2 * (above + below));
      }
    }
  });

  test.each(["P", "T"])(
    "of %s, from a warm start, follows a slight change of the data",
    (fields) => {
      const posterior = createPosterior(paperModel({ fields, noiseLevel: 3, lmax: 2000 }));
      const [before, after] = [1, 1.01].map((A) => posterior.simulate([A, 1, 1], [1]).data);
      const solve = (data, start) =>
        posterior.jointMap(data, FIDUCIAL, { start, targetGain: 1e-6 });
      const start = solve(before);
      const [warm, cold] = [solve(after, start), solve(after)].map(({ whitened }) =>
        subtract(whitened.latents, start.whitened.latents),
      );
      // A solver that stayed at its start would be off by 1. Each solve's own error is about 0.02.
      expect(norm(subtract(warm, cold)) / norm(cold)).toBeLessThan(0.1);
    },
  );

  test("with no distortion is the Wiener filter", () => {
    const model = paperModel();
    const posterior = createPosterior(model);
    const { data } = posterior.simulate([0, 0, 0], [1]);
    const { sky } = posterior.jointMap(data, [0, 0, 0], { targetGain: 1e-6 });
    const signal = (l) => model.skySpectra(l)[0][0];
    const filter = transfer(sky.band, {
      at: (l) =>
        l >= 2 && l <= 3000 ? signal(l) / (signal(l) + model.observation.noise[0].at(l)) : 0,
    });
    const [{ power: error }] = binnedPower(
      ...Array(2).fill(subtract(sky, filter.apply(data))),
      [0, 4000],
    );
    const [{ power }] = binnedPower(sky, sky, [0, 4000]);
    // The first step is solved only roughly, but there is no second.
    expect(error[0][0] / power[0][0]).toBeLessThan(1e-4);
  });

  test.each(["T", "P"])(
    "of %s does not inflate unseen large scales to let tau fit the noise",
    (fields) => {
      const posterior = createPosterior(
        paperModel({ fields, noiseLevel: fields === "T" ? 10 : 0.4, lmin: 200 }),
      );
      const { data, sky: truth } = posterior.simulate(FIDUCIAL, [3]);
      expect(norm(posterior.jointMap(data, FIDUCIAL).sky)).toBeLessThan(1.05 * norm(truth));
    },
  );

  describe("with holes and uneven depth", () => {
    const { grid } = paperModel({ ny: 128, nx: 128 });
    const mapOf = (value) =>
      fromNdarray(grid, {
        data: range(128 * 128).map((i) => value(i >> 7, i & 127)),
        shape: [128, 128],
        stride: [128, 1],
        offset: 0,
        dimension: 2,
      });
    const mask = mapOf((y, x) => (y < 15 || Math.hypot(y - 70, x - 60) < 6 ? 0 : 1));
    const weight = mapOf((_, x) => 1 + 0.8 * Math.sin((2 * Math.PI * x) / 128));
    const depth = { weight, noiseScale: mapPixels(weight, (value) => 1 / value) };
    const kappa = (phi) => multiply(negativeLaplacian(toHarmonics(phi, new Band(grid, 800))), mask);

    test.each(["P", "TP"])(
      "%s ignores what lies behind the mask, and recovers kappa nearly as well",
      (fields) => {
        const settings = { fields, ny: 128, nx: 128, noiseLevel: 1.5 };
        const [masked, whole] = [{ mask, depth }, {}].map((extra) =>
          createPosterior(paperModel({ ...settings, ...extra })),
        );
        const { data, latents: truth } = masked.simulate(FIDUCIAL, [4]);
        const found = masked.jointMap(data, FIDUCIAL);
        const spoiled = add(
          toPixels(data),
          scale(
            multiply(
              data,
              mapPixels(mask, (value) => 1 - value),
            ),
            100,
          ),
        );
        expect(masked.jointMap(spoiled, FIDUCIAL).logPosterior).toBe(found.logPosterior);
        const even = whole.simulate(FIDUCIAL, [4]);
        const best = correlation(
          kappa(whole.jointMap(even.data, FIDUCIAL).latents.phi),
          kappa(even.latents.phi),
        );
        // The two are different skies, whose correlations scatter by 0.03.
        expect(correlation(kappa(found.latents.phi), kappa(truth.phi))).toBeGreaterThan(
          best - 0.12,
        );
      },
    );
  });
});

test("H from long steps on the fields is the derivative of the score in theta", () => {
  // With a strong tau, short steps in theta work too, given a tight solver.
  const theta = [1, 1000, 10];
  const posterior = createPosterior(paperModel({ ny: 128, nx: 128, noiseLevel: 3, lmax: 2000 }));
  const plain = {
    ...posterior.problem,
    legs: undefined,
    maximize: (data, at, start) => posterior.jointMap(data, at, { start, targetGain: 1e-6 }),
  };
  const [ours, expected] = [posterior.problem, plain].map((problem) =>
    range(6).map(
      (index) =>
        runMuseTask(problem, { id: "", kind: "response", index, theta }, { seed: 1 }).response,
    ),
  );
  const size = (i) => mean(expected.map((response) => response[i][i]));
  for (const i of range(3)) {
    for (const j of range(3)) {
      const gaps = ours.map(
        (response, index) =>
          (response[i][j] - expected[index][i][j]) / Math.sqrt(size(i) * size(j)),
      );
      // They share their draws, but only ours cancels the noise that is linear in tau. 2% is left
      // for the curvature of the response over a long step.
      expect(Math.abs(mean(gaps))).toBeLessThan(3 * standardError(gaps) + 0.02);
      expect(standardError(gaps)).toBeLessThan(0.01);
    }
  }
});

test("impossible models are refused by name", () => {
  expect(() => createPosterior(paperModel({ lmax: 6000 }))).toThrow(/Nyquist frequency of 5400/);
  const posterior = createPosterior(paperModel());
  expect(posterior.isValid([1, 1, 5])).toBe(false);
  expect(() => posterior.simulate([1, 1, 5], [1])).toThrow(
    /phi and tau at l = \d+ have a correlation of/,
  );
});

test("where the data barely feel tau, the steps for H still keep exp(-tau) near 1", () => {
  const posterior = createPosterior(paperModel({ ny: 48, nx: 48, noiseLevel: 30, lmax: 1500 }));
  const base = norm(posterior.problem.simulate(FIDUCIAL, [1]));
  for (const leg of posterior.problem.legs(FIDUCIAL))
    expect(norm(leg.simulate([1])) / base).toBeCloseTo(1, 1);
});

test("with noisy data, rough interpolation does not pull the MAP's large-scale deflection", () => {
  const model = paperModel({ ny: 256, nx: 256, noiseLevel: 7 });
  const accuracy = { tolerance: 1e-3 };
  const exact = model.distortions.with(1, {
    latent: "phi",
    operator: (phi, { band }) => lensing(phi, { band, accuracy }),
  });
  const { data } = createPosterior(model).simulate(FIDUCIAL, [5]);
  const [ours, expected] = [model, { ...model, distortions: exact }].map((subject) =>
    toHarmonics(
      createPosterior(subject).jointMap(data, FIDUCIAL).latents.phi,
      new Band(model.grid, 100),
    ),
  );
  // On a source grid in step with the pixels, these modes all but vanished.
  expect(norm(subtract(ours, expected)) / norm(expected)).toBeLessThan(0.15);
});
