// How many simulations to run at one theta, and the rounds that run them.
import { checkNumber, ConvergenceError, InputError, range } from "@cmb/core";
import type { Plan } from "@cmb/core";
import { constraints } from "./constraints.ts";
import type { Constraints } from "./constraints.ts";
import { information } from "./information.ts";
import type { Information, Samples } from "./information.ts";
import type { Parameter, Vector } from "./problem.ts";
import type { MuseOutcome, MuseTask, ResponseOutcome } from "./tasks.ts";

/** When to stop adding simulations. */
export interface Effort {
  /** The relative Monte Carlo error wanted for each sigma. */
  readonly precision: number;
  /** A fixed number of simulations for J instead; H takes a few more. */
  readonly sims?: number;
}

export type Counts = Record<keyof Samples, number>;

export interface Measurement extends Constraints {
  readonly information: Information;
  readonly counts: Counts;
}

/** Part of a plan: rounds that end in a value. */
export type Rounds<Value> = Plan<MuseTask, MuseOutcome, Value, Measurement>;

export interface Point {
  readonly parameters: readonly Parameter[];
  readonly theta: Vector;
  readonly copies: number;
  /** Starts each task's id, to tell this theta from others of the same run. */
  readonly label: string;
}

const MAX_SIMS = 100_000;
/** Enough to tell that a precision is out of reach. */
const TRUSTED_SIMS = 64;
/** With fewer, the jackknife too often finds a small error by chance. */
const LEAST: Counts = { scores: 16, responses: 4 };
/** An early error is itself uncertain, so a round trusts it only this far. */
const MAX_GROWTH = 4;

export function checkEffort({ precision, sims }: Effort): void {
  if (sims === undefined) checkNumber("The precision", precision, { min: 0.002, max: 1 });
  else checkNumber("The number of simulations", sims, { min: 2, max: MAX_SIMS, integer: true });
}

export const museTask = (point: Point, kind: MuseTask["kind"], index: number): MuseTask => ({
  id: `${point.label}${kind}-${index}`,
  kind,
  index,
  theta: point.theta,
});

/** Runs the tasks that `samples` lacks to reach `counts`, with any `extra` ones; the long ones first. */
export function* extend(
  point: Point,
  samples: Samples,
  counts: Counts,
  {
    extra = [],
    expectedLater = 0,
    provisional,
  }: { extra?: MuseTask[]; expectedLater?: number; provisional?: Measurement } = {},
): Rounds<{ samples: Samples; extra: readonly MuseOutcome[] }> {
  const missing = (kind: MuseTask["kind"], from: number, to: number) =>
    range(to)
      .slice(from)
      .map((index) => museTask(point, kind, index));
  const newResponses = missing("response", samples.responses.length, counts.responses);
  const scored = Math.max(samples.scores.length, samples.responses.length + newResponses.length);
  const newScores = missing("score", scored, counts.scores);
  const tasks = [...newResponses, ...newScores, ...extra];
  const outcomes = tasks.length === 0 ? [] : [...(yield { tasks, expectedLater, provisional })];
  const take = ({ length }: readonly MuseTask[]) => outcomes.splice(0, length);
  const responses = [...samples.responses, ...(take(newResponses) as ResponseOutcome[])];
  const scores = [...samples.scores, ...responses.slice(samples.scores.length), ...take(newScores)];
  return { samples: { responses, scores }, extra: outcomes };
}

const countsOf = ({ scores, responses }: Samples): Counts => ({
  scores: scores.length,
  responses: responses.length,
});

export function measure({ parameters, copies }: Point, samples: Samples): Measurement | undefined {
  const found = information(samples);
  return (
    found && {
      ...constraints(parameters, [{ information: found, copies }]),
      information: found,
      counts: countsOf(samples),
    }
  );
}

/** The counts that meet the precision at the least cost, if the errors fall as 1/√count. */
function countsNeeded({ counts, sigma, mcErrorParts }: Measurement, precision: number): Counts {
  // A response takes about this many solves, and a score one.
  const cost = { scores: 1, responses: 1 + 2 * sigma.length };
  const spreadOf = (source: keyof Samples) =>
    mcErrorParts[0][source].map(
      (error, i) => (error / (sigma[i] ?? Infinity)) * Math.sqrt(counts[source]),
    );
  const spread = { scores: spreadOf("scores"), responses: spreadOf("responses") };
  const needed = (source: keyof Samples) =>
    Math.max(
      ...sigma.map((_, i) => {
        const total = spread.scores[i] + spread.responses[i] * Math.sqrt(cost.responses);
        return (spread[source][i] * total) / Math.sqrt(cost[source]) / precision ** 2;
      }),
    );
  return { scores: needed("scores"), responses: needed("responses") };
}

/** Adds simulations to `start` until the effort is spent or the precision met. */
export function* refine(
  point: Point,
  start: Samples,
  { precision, sims }: Effort,
): Rounds<Measurement> {
  const firstCounts =
    sims === undefined ? LEAST : { scores: sims, responses: Math.max(2, Math.ceil(sims / 8)) };
  let { samples } = yield* extend(point, start, firstCounts);
  for (;;) {
    const measured = measure(point, samples);
    const counts = countsOf(samples);
    if (sims !== undefined) {
      if (measured) return measured;
      throw new InputError(
        `${sims} simulations are too few to measure the covariance of ${point.theta.length} parameters; ask for more.`,
      );
    }
    if (measured?.mcError.every((error, i) => (error ?? 0) <= precision * (measured.sigma[i] ?? 0)))
      return measured;

    const needed = measured
      ? countsNeeded(measured, precision)
      : { ...counts, scores: 2 * counts.scores };
    if (counts.scores >= TRUSTED_SIMS && !(needed.scores + needed.responses <= MAX_SIMS)) {
      throw new ConvergenceError(
        `A precision of ${precision} would take more than ${MAX_SIMS} simulations; ask for less, or use larger maps.`,
      );
    }
    // Even counts keep two threads busy; the margin saves a last small round.
    const next = (source: keyof Samples) =>
      2 * Math.ceil(Math.min(1.05 * needed[source], MAX_GROWTH * counts[source]) / 2);
    const target = {
      scores: Math.max(next("scores"), counts.scores + 2),
      responses: next("responses"),
    };
    const later = (source: keyof Samples) =>
      Math.max(0, Math.ceil(needed[source]) - target[source]);
    ({ samples } = yield* extend(point, samples, target, {
      expectedLater: later("scores") + later("responses"),
      provisional: measured,
    }));
  }
}

export const NO_SAMPLES: Samples = { scores: [], responses: [] };
