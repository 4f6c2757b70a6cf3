import {
  ConvergenceError,
  InputError,
  matrixProduct,
  mean,
  range,
  squareMatrix,
  timesVector,
} from "@cmb/core";
import type { Matrix } from "@cmb/core";
import { describeDirection } from "./constraints.ts";
import type { Parameter, Vector } from "./problem.ts";
import { checkEffort, extend, measure, museTask, NO_SAMPLES, refine } from "./sampling.ts";
import type { Effort, Measurement, Point, Rounds } from "./sampling.ts";

export interface EstimateOptions extends Effort {
  /** Whether data can be simulated at theta. The estimate itself may lie outside. */
  readonly isValid?: (theta: Vector) => boolean;
}

export interface Estimate {
  readonly estimate: Vector;
  /** It includes the Monte Carlo errors of the mean score and of H. */
  readonly covariance: Matrix;
  readonly sigma: Vector;
  /** The part of each sigma that more simulations would remove, in quadrature. */
  readonly estimateMcError: Vector;
  readonly iterations: number;
  /** J and H, where the last simulations were made. */
  readonly measurement: Measurement;
  readonly simulatedAt: Vector;
}

const MAX_ITERATIONS = 20;
/**
 * In sigmas. The search uses few simulations and goes on until its steps are this small. The full
 * set then moves the root by their noise; a step up to the second size is taken linearly.
 */
const SEARCH_STEP = 0.5;
const LAST_STEP = 1.5;

/** The root of the MUSE equation, with the score taken as linear around `theta`. */
function newtonRoot(
  { parameters, theta }: Point,
  measured: Measurement,
  dataScore: Vector,
): Vector {
  const { projection, meanScore } = measured.information;
  const gradient = timesVector(
    projection,
    dataScore.map((score, i) => score - meanScore[i]),
  ).map((slope, i) => {
    const { prior } = parameters[i];
    return prior ? slope + (prior.mean - theta[i]) / prior.sigma ** 2 : slope;
  });
  return timesVector(measured.covariance, gradient).map((step, i) => theta[i] + step);
}

/** Goes as far towards `target` as leaves room to spare, holding back only the parameters that must. */
function approach(from: Vector, target: Vector, isValid: (theta: Vector) => boolean): Vector {
  const hasRoom = (to: Vector) =>
    isValid(to) && isValid(to.map((value, i) => value + (value - from[i]) / 4));
  if (hasRoom(target)) return target;
  let reached = from;
  // A second pass lets a parameter use the room that later ones made.
  for (const i of [...from.keys(), ...from.keys()]) {
    const start = reached;
    const candidates = range(12).map((halvings) =>
      start.with(i, start[i] + (target[i] - start[i]) / 2 ** halvings),
    );
    reached = candidates.find(hasRoom) ?? start;
  }
  return reached;
}

/**
 * The covariance that few simulations give the root: by the mean score, by H over the last step, and
 * by the weight of each further statistic, which both adds 1/N and hides 1/N.
 */
function monteCarloCovariance(
  { covariance, information, counts }: Measurement,
  step: Vector,
): Matrix {
  const { matrix, projection, partialH, J } = information;
  const share = (1 + 2 * (J.length - step.length)) / counts.scores;
  const fromData = matrixProduct(covariance, matrix, covariance);
  const steps = partialH.map((H) => timesVector(matrixProduct(covariance, projection, H), step));
  const centre = step.map((_, i) => mean(steps.map((each) => each[i])));
  return squareMatrix(
    step.length,
    (i, j) =>
      fromData[i][j] * share +
      (steps.length - 1) * mean(steps.map((each) => (each[i] - centre[i]) * (each[j] - centre[j]))),
  );
}

function summarize(
  point: Point,
  measurement: Measurement,
  estimate: Vector,
  iterations: number,
): Estimate {
  const step = estimate.map((value, i) => value - point.theta[i]);
  const added = monteCarloCovariance(measurement, step);
  const covariance = squareMatrix(
    step.length,
    (i, j) => measurement.covariance[i][j] + added[i][j],
  );
  return {
    estimate,
    covariance,
    sigma: covariance.map((row, i) => Math.sqrt(row[i])),
    estimateMcError: added.map((row, i) => Math.sqrt(row[i])),
    iterations,
    measurement,
    simulatedAt: point.theta,
  };
}

/** Finds the theta at which the data's score equals the simulations' mean, pulled by the priors. */
export function* estimatePlan(
  parameters: readonly Parameter[],
  { isValid = () => true, ...effort }: EstimateOptions,
): Rounds<Estimate> {
  checkEffort(effort);
  const searchCounts = {
    scores: Math.min(effort.sims ?? Infinity, 8 + 2 * parameters.length),
    responses: 2,
  };
  const expectedLater = effort.sims ?? Math.ceil(0.5 / effort.precision ** 2);
  let theta: Vector = parameters.map(({ value }) => value);
  let isSearching = true;

  for (let iteration = 1; iteration <= MAX_ITERATIONS; iteration++) {
    const point = { parameters, theta, copies: 1, label: `step${iteration}-` };
    const { samples, extra } = yield* extend(point, NO_SAMPLES, searchCounts, {
      extra: [museTask(point, "data", 0)],
      expectedLater,
    });
    const stepWith = (measured: Measurement) => {
      const root = newtonRoot(point, measured, extra[0].score);
      const next = approach(point.theta, root, isValid);
      const size = Math.max(
        ...next.map(
          (value, i) => Math.abs(value - point.theta[i]) / Math.sqrt(measured.covariance[i][i]),
        ),
      );
      return { root, next, size };
    };

    const rough = isSearching ? measure(point, samples) : undefined;
    const roughStep = rough && stepWith(rough);
    if (roughStep && roughStep.size > SEARCH_STEP) {
      theta = roughStep.next;
      continue;
    }
    const measured = yield* refine(point, samples, effort);
    if (measured.degeneracies.length > 0) {
      const direction = describeDirection(parameters, measured.degeneracies[0]);
      throw new InputError(
        `The data do not constrain ${direction}; put a prior on one of these, or leave it out.`,
      );
    }
    const { root, next, size } = stepWith(measured);
    if (size <= LAST_STEP) return summarize(point, measured, root, iteration);
    // The few simulations of the search would only lead back to where they stopped.
    isSearching = false;
    theta = next;
  }
  throw new ConvergenceError(
    `MUSE found no root in ${MAX_ITERATIONS} iterations; it stopped at ${parameters.map(({ name }, i) => `${name} = ${theta[i].toPrecision(4)}`).join(", ")}.`,
  );
}
