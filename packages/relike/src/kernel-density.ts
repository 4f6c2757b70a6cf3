// The kernel density estimate of Heinrich & Hu 2021, Eq. 5, in a time that does not grow with the
// chain. In whitened coordinates the kernel is a round Gaussian of variance f. Each sample is spread
// on a grid by a quadratic B-spline, whose variance is h²/4 wherever the sample lies, and the grid
// is read through a Gaussian that makes up the rest of f. Far out, where a few samples decide the
// value, they are summed one by one.
import { InputError, range, solveLower } from "@cmb/core";
import { covarianceFactor, meanAndCovariance, type WeightedSamples } from "./statistics.ts";

const SMOOTHING = 0.14;
const DIMENSIONS = 5;
const SPACING = 0.4;
const READ_VARIANCE = SMOOTHING - SPACING ** 2 / 4;
const READ_WIDTH = 8;
const CENTRE = 12;
const SIZE = 2 * CENTRE + 1;
/** Samples are kept in shells of this thickness. The first 44 fit on the grid. */
const SHELL = 0.1;
const GRID_SHELLS = 44;
const LAST_SHELL = 80;
/** The grid is trusted where the sum is worth this many samples at zero distance. */
const GRID_FLOOR = 0.3;
/** Shells are left out of a direct sum once they could add less than exp of this, in proportion. */
const NEGLIGIBLE = -7;
const RECORD = DIMENSIONS + 1;

/** Adds a sample to the 3^5 nodes around it. */
function spread(grid: Float32Array, point: Float64Array, weight: number, spline: Float64Array) {
  let corner = 0;
  for (let a = 0; a < DIMENSIONS; a++) {
    const nearest = Math.round(point[a] / SPACING);
    const t = point[a] / SPACING - nearest;
    spline[3 * a] = (0.5 - t) ** 2 / 2;
    spline[3 * a + 1] = 0.75 - t * t;
    spline[3 * a + 2] = (0.5 + t) ** 2 / 2;
    corner = corner * SIZE + (nearest | 0) + CENTRE - 1;
  }
  const [left, middle, right] = [spline[12], spline[13], spline[14]];
  for (let i = 0; i < 3; i++) {
    for (let j = 0; j < 3; j++) {
      for (let k = 0; k < 3; k++) {
        const share = weight * spline[i] * spline[3 + j] * spline[6 + k];
        for (let l = 0; l < 3; l++) {
          const at = corner + (((i * SIZE + j) * SIZE + k) * SIZE + l) * SIZE;
          const value = share * spline[9 + l];
          grid[at] += value * left;
          grid[at + 1] += value * middle;
          grid[at + 2] += value * right;
        }
      }
    }
  }
}

/** The sum over the grid's samples of weight × exp(-distance² / 2f). */
function readGrid(grid: Float32Array, point: readonly number[]): number {
  const scale = Math.sqrt(SMOOTHING / READ_VARIANCE);
  const axes = point.map((value) => {
    const position = value / SPACING + CENTRE;
    const nearest = Math.ceil(position - READ_WIDTH / 2);
    const first = Math.max(0, Math.min(nearest, SIZE - READ_WIDTH));
    const kernel = (node: number) =>
      scale * Math.exp(-(((first + node - position) * SPACING) ** 2) / (2 * READ_VARIANCE));
    return { first, weights: range(READ_WIDTH).map(kernel) };
  });
  const [w0, w1, w2, w3, w4, w5, w6, w7] = axes[DIMENSIONS - 1].weights;
  const lastFirst = axes[DIMENSIONS - 1].first;
  function contract(axis: number, offset: number): number {
    const { first, weights } = axes[axis];
    let total = 0;
    for (let node = 0; node < READ_WIDTH; node++) {
      const next = (offset + first + node) * SIZE;
      if (axis < DIMENSIONS - 2) {
        total += weights[node] * contract(axis + 1, next);
        continue;
      }
      const at = next + lastFirst;
      const low = w0 * grid[at] + w1 * grid[at + 1] + w2 * grid[at + 2] + w3 * grid[at + 3];
      const high = w4 * grid[at + 4] + w5 * grid[at + 5] + w6 * grid[at + 6] + w7 * grid[at + 7];
      total += weights[node] * (low + high);
    }
    return total;
  }
  return contract(0, 0);
}

/** ln(exp(`logSum`) + the sum over a shell's records), without underflow. */
function addShell(logSum: number, records: readonly number[], point: readonly number[]): number {
  let [reference, sum] = [logSum, 1];
  for (let i = 0; i < records.length; i += RECORD) {
    let distance2 = 0;
    for (let a = 0; a < DIMENSIONS; a++) distance2 += (records[i + a] - point[a]) ** 2;
    const term = records[i + DIMENSIONS] - distance2 / (2 * SMOOTHING);
    if (term > reference) [reference, sum] = [term, sum * Math.exp(reference - term) + 1];
    else if (term > reference - 20) sum += Math.exp(term - reference);
  }
  return reference + Math.log(sum);
}

/** ln of Σ w_i exp(-(m - m_i)ᵀ (fC)⁻¹ (m - m_i) / 2), as a function of the amplitudes m. */
export function kernelDensity(samples: WeightedSamples): (amplitudes: readonly number[]) => number {
  const { columns, weights } = samples;
  if (columns.length !== DIMENSIONS) {
    throw new InputError(
      `The chain has ${columns.length} amplitudes; the KDE takes the ${DIMENSIONS} of zmax = 30.`,
    );
  }
  const { mean, covariance } = meanAndCovariance(samples);
  const factor = covarianceFactor(covariance);
  const grid = new Float32Array(SIZE ** DIMENSIONS);
  const shells = range(LAST_SHELL + 1).map((): number[] => []);
  const [point, spline] = [new Float64Array(DIMENSIONS), new Float64Array(3 * DIMENSIONS)];
  let [total, squares] = [0, 0];
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] === 0) continue;
    let radius2 = 0;
    for (let a = 0; a < DIMENSIONS; a++) {
      let rest = columns[a][i] - mean[a];
      for (let b = 0; b < a; b++) rest -= factor[a][b] * point[b];
      point[a] = rest / factor[a][a];
      radius2 += point[a] ** 2;
    }
    const shell = Math.min(Math.floor(Math.sqrt(radius2) / SHELL), LAST_SHELL);
    shells[shell].push(point[0], point[1], point[2], point[3], point[4], Math.log(weights[i]));
    if (shell < GRID_SHELLS) spread(grid, point, weights[i], spline);
    total += weights[i];
    squares += weights[i] ** 2;
  }
  const logFloor = Math.log((GRID_FLOOR * squares) / total);

  return (amplitudes) => {
    const offsets = amplitudes.map((amplitude, a) => amplitude - mean[a]);
    const at = solveLower(factor, offsets);
    let outer = -Infinity;
    for (let shell = LAST_SHELL; shell >= GRID_SHELLS; shell--) {
      outer = addShell(outer, shells[shell], at);
    }
    const gridded = Math.log(readGrid(grid, at) + Math.exp(outer));
    if (gridded > logFloor) return gridded;
    const radius = Math.hypot(...at);
    let logSum = outer;
    for (let shell = GRID_SHELLS - 1; shell >= 0; shell--) {
      const gap = Math.max(0, radius - (shell + 1) * SHELL);
      if (Math.log(total) - gap ** 2 / (2 * SMOOTHING) < logSum + NEGLIGIBLE) break;
      logSum = addShell(logSum, shells[shell], at);
    }
    return logSum;
  };
}
