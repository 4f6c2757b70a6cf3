// The finite-difference rule for H. One patch barely feels a weak field, and solver error swamps a
// small step, so each step is a few sigma long, often far past where theta is valid. The score is
// linear in the spectra there, so the steps are taken on the fields: a leg's prior has the root R X,
// with X chosen so that the two legs' covariances differ by exactly the step in C.
import {
  cholesky,
  inverseLower,
  matrixProduct,
  range,
  squareMatrix,
  sum,
  transpose,
} from "@cmb/core";
import type { Matrix } from "@cmb/core";
import type { Band } from "@cmb/fields";
import type { Vector } from "@cmb/muse";
import type { SparseShells } from "./latent-prior.ts";
import { traceOfProduct } from "./small-matrices.ts";

/** The prior's relative change along each parameter, and what the data can see of it. */
export interface Sensitivity {
  readonly band: Band;
  readonly slopes: readonly SparseShells[];
  /** The fraction of each whitened latent that the MAP recovers. */
  readonly wienerFilter: readonly Matrix[];
}

export interface FieldLeg {
  readonly roots: readonly Matrix[];
  readonly weights: Vector;
}

/**
 * From one leg to the other, in errors of one patch. Solver error falls as the step grows, and the
 * response is linear to 1% until the power that the data see changes by half.
 */
const STEP_SIGMAS = { least: 3, most: 10 };
const MAX_SEEN_CHANGE = 0.5;
/** Noise in one simulation's H, relative to H, that is worth two more solves to cancel. */
const TOLERABLE_NOISE = 0.03;

/** The information that the latents would give if their MAP were a Wiener filter. */
function approximateFisher({ band, slopes, wienerFilter }: Sensitivity): Matrix {
  const seen = slopes.map((slope) =>
    slope.map((matrix, shell) => matrix && matrixProduct(matrix, wienerFilter[shell])),
  );
  return squareMatrix(slopes.length, (i, j) =>
    sum(
      band.degreesOfFreedom.map((count, shell) => {
        const [a, b] = [seen[i][shell], seen[j][shell]];
        return a && b ? (count * traceOfProduct(a, b)) / 2 : 0;
      }),
    ),
  );
}

/**
 * Steps of one sigma in theta (rows), and the matrix that turns differences along them into derivatives. Strongly
 * correlated parameters take steps that the data can tell apart, or noise would hide their degeneracy.
 */
function stepsFor(fisher: Matrix): { steps: Matrix; weights: Matrix } {
  const size = fisher.length;
  const axes = squareMatrix(size, (i, j) => (i === j ? Math.sqrt(fisher[i][i]) : 0));
  // The ridge limits a step to a thousand times its length along one axis.
  const root =
    cholesky(squareMatrix(size, (i, j) => fisher[i][j] * (i === j ? 1 + 1e-6 : 1))) ?? axes;
  const basis = root.every((row, i) => row[i] >= axes[i][i] / 2) ? axes : root;
  return { steps: inverseLower(basis), weights: transpose(basis) };
}

function changeAlong(step: Vector, slopes: readonly SparseShells[]): SparseShells {
  return slopes[0].map((_, shell) => {
    const terms = slopes.flatMap((slope, j) => {
      const matrix = slope[shell];
      return matrix && step[j] !== 0 ? { matrix, length: step[j] } : [];
    });
    if (terms.length === 0) return undefined;
    return squareMatrix(terms[0].matrix.length, (a, b) =>
      sum(terms.map(({ matrix, length }) => length * matrix[a][b])),
    );
  });
}

function stepSigmas({ slopes, wienerFilter }: Sensitivity, unitStep: Vector): number {
  const largest = changeAlong(unitStep, slopes).reduce(
    (most, matrix, shell) =>
      matrix
        ? Math.max(
            most,
            ...matrixProduct(matrix, wienerFilter[shell]).map((row, k) => Math.abs(row[k])),
          )
        : most,
    0,
  );
  return Math.min(Math.max(MAX_SEEN_CHANGE / largest, STEP_SIGMAS.least), STEP_SIGMAS.most);
}

/** The legs' mean variance for a relative change: 1, or more if the lower leg would be negative. */
const meanVariance = (change: number) => Math.max(1, Math.abs(change) / 2);
const legAmplitude = (change: number, sign: number) =>
  Math.sqrt(meanVariance(change) + (sign * change) / 2);

/**
 * Whether to average over both signs of latent k's own random numbers. That cancels the term linear
 * in them, which is noise, and which dominates when the field is far below the reconstruction's noise.
 */
function needsMirror(
  { band, wienerFilter }: Sensitivity,
  change: SparseShells,
  sigmas: number,
  k: number,
): boolean {
  let [linear, quadratic] = [0, 0];
  change.forEach((matrix, shell) => {
    if (!matrix) return;
    const [filter, count] = [wienerFilter[shell][k][k], band.degreesOfFreedom[shell]];
    const signal = (matrix[k][k] * filter) ** 2;
    linear +=
      count *
      signal *
      filter *
      (1 - filter) *
      (legAmplitude(matrix[k][k], 1) - legAmplitude(matrix[k][k], -1)) ** 2;
    quadratic += (count * signal ** 2) / 2;
  });
  return linear > Math.max(quadratic, (TOLERABLE_NOISE * sigmas ** 2) ** 2);
}

function legRoot(root: Matrix, change: Matrix, sign: number, mirrored: readonly boolean[]): Matrix {
  const factor = squareMatrix(root.length, (a, b) => {
    const flip = mirrored[b] && change[b][b] !== 0 ? -1 : 1;
    const shear = a === b ? 1 : a > b ? (sign * change[a][b]) / 2 / meanVariance(change[b][b]) : 0;
    return flip * shear * legAmplitude(change[b][b], sign);
  });
  return matrixProduct(root, factor);
}

/** `simulated` is the prior on the simulations' band, which is wider than the MAP's. */
export function fieldLegs(
  sensitivity: Sensitivity,
  simulated: { roots: readonly Matrix[]; slopes: readonly SparseShells[] },
): FieldLeg[] {
  const { steps, weights } = stepsFor(approximateFisher(sensitivity));
  const latents = range(simulated.roots[0].length);
  return steps.flatMap((unitStep, s) => {
    if (!unitStep.some(Boolean)) return [];
    const sigmas = stepSigmas(sensitivity, unitStep);
    const step = unitStep.map((value) => value * sigmas);
    const seenChange = changeAlong(step, sensitivity.slopes);
    const change = changeAlong(step, simulated.slopes);
    return [1, -1].flatMap((sign) => {
      const isPresent = (k: number) =>
        seenChange.some((matrix) => matrix?.[k][k] && legAmplitude(matrix[k][k], sign) > 0);
      const mirrored = latents.map(
        (k) => isPresent(k) && needsMirror(sensitivity, seenChange, sigmas, k),
      );
      const variants = mirrored.some(Boolean) ? [[], mirrored] : [[]];
      return variants.map((flips) => ({
        roots: simulated.roots.map((root, shell) => {
          const matrix = change[shell];
          return matrix ? legRoot(root, matrix, sign, flips) : root;
        }),
        weights: weights[s].map((weight) => (sign * weight) / sigmas / variants.length),
      }));
    });
  });
}
