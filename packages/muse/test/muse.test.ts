import { describe, expect, test } from "vitest";
import { mean, randomStream, range, runPlan, sum } from "@cmb/core";
import { constraints, describeDirection, estimatePlan, forecastPlan, runMuseTask } from "@cmb/muse";

const forecast = (problem, parameters, options, seed = 1) =>
  runPlan(forecastPlan(parameters, options), (task) => runMuseTask(problem, task, { seed }));
const estimate = (problem, data, parameters, options, seed = 1) =>
  runPlan(estimatePlan(parameters, options), (task) => runMuseTask(problem, task, { seed, data }));
const deviation = (values) => Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)));

/** z ~ N(mu, A) and d = z + N(0, 1), so d ~ N(mu, A + 1): MUSE is the maximum likelihood. */
const SIZE = 400;
const gaussian = {
  simulate([mu, variance], key) {
    const stream = randomStream(key);
    return range(SIZE).map(() => mu + Math.sqrt(variance) * stream.normal() + stream.normal());
  },
  maximize: (data, [mu, variance]) => data.map((d) => mu + ((d - mu) * variance) / (variance + 1)),
  score: (latent, _data, [mu, variance]) => [
    sum(latent.map((z) => (z - mu) / variance)),
    sum(latent.map((z) => (z - mu) ** 2 / variance ** 2 / 2)),
  ],
};
const gaussianParameters = [
  { name: "mu", value: 0 },
  { name: "A", value: 2 },
];
const isPositive = ([, variance]) => variance > 0;

test("a further statistic turns a badly weighted score into the best estimator", () => {
  // Two measurements of mu, with errors 1 and 10. Their plain sum would give 5.02.
  const pair = {
    simulate([mu], key) {
      const stream = randomStream(key);
      return [1, 10].map((sigma) => mu + sigma * stream.normal());
    },
    maximize: (data) => data,
    score: ([good, poor]) => [good + poor, poor],
  };
  const found = estimate(pair, [3, 23.2], [{ name: "mu", value: 0 }], { precision: 0.01 });
  expect(Math.abs(found.sigma[0] - 1.01 ** -0.5)).toBeLessThan(0.03);
  // The weight of the poor one is known to 0.1 / √5000, and it lies 20 away.
  expect(Math.abs(found.estimate[0] - 3.2)).toBeLessThan(0.1);
});

describe("a Gaussian model", () => {
  const fisherSigma = [Math.sqrt(3 / SIZE), 3 * Math.sqrt(2 / SIZE)];

  test("has the Fisher errors, to the precision asked for", () => {
    const { sigma, mcError } = forecast(gaussian, gaussianParameters, {
      precision: 0.02,
      copies: 4,
    });
    fisherSigma.forEach((expected, i) => {
      expect(mcError[i] / sigma[i]).toBeLessThanOrEqual(0.02);
      expect(Math.abs(sigma[i] - expected / 2)).toBeLessThan(3 * mcError[i]);
    });
  });

  test("reports Monte Carlo errors that match the scatter between seeds", () => {
    const runs = range(40).map((seed) =>
      forecast(gaussian, gaussianParameters, { precision: 1, sims: 48 }, seed),
    );
    for (const i of [0, 1]) {
      // 40 seeds measure a scatter to 11%.
      const ratio =
        deviation(runs.map(({ sigma }) => sigma[i])) / mean(runs.map(({ mcError }) => mcError[i]));
      expect(Math.abs(ratio - 1)).toBeLessThan(0.35);
    }
  });

  test("is estimated at the maximum likelihood, even outside the valid region", () => {
    for (const data of [
      gaussian.simulate([1, 6], ["data"]),
      gaussian.simulate([0, 0], ["data"]).map((d) => 0.9 * d),
    ]) {
      const found = estimate(gaussian, data, gaussianParameters, {
        precision: 0.03,
        isValid: isPositive,
      });
      [mean(data), deviation(data) ** 2 - 1].forEach((expected, i) =>
        expect(Math.abs(found.estimate[i] - expected)).toBeLessThan(3 * found.estimateMcError[i]),
      );
    }
  });

  test("fails at once where a step for H leaves the valid region", () => {
    const nearEdge = gaussianParameters.with(1, { name: "A", value: 0.005 });
    expect(() => forecast(gaussian, nearEdge, { precision: 0.1 })).toThrow(/score .* is NaN/);
  });

  test("weighs a prior against the data", () => {
    const data = gaussian.simulate([0, 2], ["data"]);
    const prior = { mean: 0.3, sigma: deviation(data) / Math.sqrt(SIZE) };
    const found = estimate(
      gaussian,
      data,
      [{ ...gaussianParameters[0], prior }, gaussianParameters[1]],
      { precision: 0.02 },
    );
    expect(Math.abs(found.estimate[0] - (mean(data) + 0.3) / 2)).toBeLessThan(0.2 * prior.sigma);
    expect(found.sigma[0] / (prior.sigma / Math.SQRT2)).toBeCloseTo(1, 1);
  });

  test("adds the information of two experiments", () => {
    const { information, sigma } = forecast(gaussian, gaussianParameters, { precision: 0.1 });
    const together = constraints(
      gaussianParameters,
      [1, 3].map((copies) => ({ information, copies })),
    );
    expect(together.sigma[1]).toBeCloseTo(sigma[1] / 2, 9);
  });

  test("names a degenerate direction, which a prior lifts", () => {
    const reduce = ([mu, a, b]) => [mu, a + 2 * b];
    const redundant = {
      simulate: (theta, key) => gaussian.simulate(reduce(theta), key),
      maximize: (data, theta) => gaussian.maximize(data, reduce(theta)),
      score: (latent, data, theta) => {
        const [ofMean, ofVariance] = gaussian.score(latent, data, reduce(theta));
        return [ofMean, ofVariance, 2 * ofVariance];
      },
    };
    const parameters = [
      { name: "mu", value: 0 },
      { name: "a", value: 1 },
      { name: "b", value: 0.5 },
    ];
    const { sigma, degeneracies } = forecast(redundant, parameters, { precision: 0.1 });
    expect(sigma).toEqual([expect.any(Number), null, null]);
    expect(describeDirection(parameters, degeneracies[0])).toBe("a +1 with b -0.5");
    const lifted = parameters.with(2, { ...parameters[2], prior: { mean: 0.5, sigma: 0.1 } });
    expect(forecast(redundant, lifted, { precision: 0.1 }).sigma[2]).toBeCloseTo(0.1, 3);
  });

  test("refuses too few simulations", () => {
    expect(() => forecast(gaussian, gaussianParameters, { precision: 1, sims: 3 })).toThrow(
      /too few/,
    );
  });
});

test("Neal's funnel, seen through sinh, is estimated without bias and with right coverage", () => {
  // z ~ N(0, exp(theta)) and d = sinh(z) + N(0, 1).
  const funnel = {
    simulate([theta], key) {
      const stream = randomStream(key);
      return range(100).map(
        () => Math.sinh(Math.exp(theta / 2) * stream.normal()) + stream.normal(),
      );
    },
    maximize: (data, [theta]) =>
      data.map((d) => {
        let z = Math.asinh(d);
        for (let step = 0; step < 6; step++) {
          z +=
            ((d - Math.sinh(z)) * Math.cosh(z) - z * Math.exp(-theta)) /
            (Math.cosh(z) ** 2 + Math.exp(-theta));
        }
        return z;
      }),
    score: (latent, _data, [theta]) => [(Math.exp(-theta) * sum(latent.map((z) => z * z))) / 2],
  };
  const [truth, trials] = [1, 200];
  const pulls = range(trials).map((trial) => {
    const found = estimate(
      funnel,
      funnel.simulate([truth], ["data", trial]),
      [{ name: "theta", value: 0 }],
      { precision: 1, sims: 40 },
      trial,
    );
    return (found.estimate[0] - truth) / found.sigma[0];
  });
  // Three sampling errors each.
  expect(Math.abs(mean(pulls))).toBeLessThan(3 / Math.sqrt(trials));
  expect(Math.abs(deviation(pulls) - 1)).toBeLessThan(3 / Math.sqrt(2 * trials));
  expect(Math.abs(mean(pulls.map((pull) => Number(Math.abs(pull) < 1))) - 0.683)).toBeLessThan(
    3 * Math.sqrt((0.683 * 0.317) / trials),
  );
});
