// From simulations to the information Hᵀ J⁻¹ H, with jackknife errors.
import {
  cholesky,
  inverseLower,
  matrixProduct,
  mean,
  range,
  squareMatrix,
  transpose,
} from "@cmb/core";
import type { Matrix } from "@cmb/core";
import type { Vector } from "./problem.ts";
import type { ResponseOutcome, ScoreOutcome } from "./tasks.ts";

export interface Samples {
  readonly scores: readonly ScoreOutcome[];
  readonly responses: readonly ResponseOutcome[];
}

export interface Information {
  readonly meanScore: Vector;
  /** The covariance of the score. */
  readonly J: Matrix;
  /** The derivative of the mean score (rows) in the true parameters (columns). */
  readonly H: Matrix;
  /** H with each group of its simulations left out in turn. */
  readonly partialH: readonly Matrix[];
  /** Hᵀ J⁻¹, which turns an excess of score into a gradient of the log likelihood. */
  readonly projection: Matrix;
  /** Hᵀ J⁻¹ H */
  readonly matrix: Matrix;
  /** The matrix with each group of simulations left out in turn, for J and for H. */
  readonly jackknife: Record<keyof Samples, readonly Matrix[]>;
}

/** More groups would only slow the reduction down. */
const MAX_JACKKNIFE_GROUPS = 64;
/** Keeps the rounding of an exactly degenerate J from making it indefinite. */
const RIDGE = 1e-12;

const meanMatrix = (matrices: readonly Matrix[]) =>
  matrices[0].map((row, i) => row.map((_, j) => mean(matrices.map((matrix) => matrix[i][j]))));

const meanScore = (scores: readonly ScoreOutcome[]) =>
  scores[0].score.map((_, i) => mean(scores.map(({ score }) => score[i])));

function scoreCovariance(scores: readonly ScoreOutcome[]): Matrix {
  const own = scores.flatMap(({ covariance }) => (covariance ? [covariance] : []));
  if (own.length > 0) return meanMatrix(own);
  const centre = meanScore(scores);
  const bessel = scores.length / (scores.length - 1);
  return squareMatrix(
    centre.length,
    (i, j) =>
      bessel * mean(scores.map(({ score }) => (score[i] - centre[i]) * (score[j] - centre[j]))),
  );
}

function precisionOf(scores: readonly ScoreOutcome[]): Matrix | undefined {
  const hasFullRank = scores[0].covariance !== undefined || scores.length > scores[0].score.length;
  if (!hasFullRank) return undefined;
  const root = cholesky(scoreCovariance(scores).map((row, i) => row.with(i, row[i] * (1 + RIDGE))));
  const whitener = root && inverseLower(root);
  return whitener && matrixProduct(transpose(whitener), whitener);
}

const responseOf = (responses: readonly ResponseOutcome[]) =>
  meanMatrix(responses.map(({ response }) => response));

function leaveOut<Sample>(samples: readonly Sample[]): Sample[][] {
  const groups = Math.min(samples.length, MAX_JACKKNIFE_GROUPS);
  return range(groups).map((group) => samples.filter((_, i) => i % groups !== group));
}

/** Undefined while there are too few simulations for J to be positive definite. */
export function information({ scores, responses }: Samples): Information | undefined {
  const [precision, ...partialPrecisions] = [scores, ...leaveOut(scores)].map(precisionOf);
  if (!precision || !partialPrecisions.every((partial) => partial !== undefined)) return undefined;
  const H = responseOf(responses);
  const partialH = leaveOut(responses).map(responseOf);
  const sandwich = (response: Matrix, middle: Matrix) =>
    matrixProduct(transpose(response), middle, response);
  return {
    meanScore: meanScore(scores),
    J: scoreCovariance(scores),
    H,
    partialH,
    projection: matrixProduct(transpose(H), precision),
    matrix: sandwich(H, precision),
    jackknife: {
      scores: partialPrecisions.map((partial) => sandwich(H, partial)),
      responses: partialH.map((partial) => sandwich(partial, precision)),
    },
  };
}
