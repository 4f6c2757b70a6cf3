/** A small dense matrix, as rows. */
export type Matrix = readonly (readonly number[])[];

/**
 * The lower-triangular L with L Lᵀ = `matrix`, or undefined if it is not positive semi-definite.
 * A direction of exactly no variance gives a column of zeros. mathjs has no Cholesky factor.
 */
export function cholesky(matrix: Matrix): number[][] | undefined {
  const lower = matrix.map((row) => row.map(() => 0));
  for (let i = 0; i < matrix.length; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i][j];
      for (let k = 0; k < j; k++) rest -= lower[i][k] * lower[j][k];
      if (rest === 0) continue;
      lower[i][j] = i === j ? Math.sqrt(rest) : rest / lower[j][j];
      if (!Number.isFinite(lower[i][j])) return undefined;
    }
  }
  return lower;
}

/** Solves `lower` x = `vector`, leaving x zero along any direction with a zero pivot. */
export function solveLower(lower: Matrix, vector: readonly number[]): number[] {
  const solution = vector.slice();
  for (let i = 0; i < solution.length; i++) {
    for (let k = 0; k < i; k++) solution[i] -= lower[i][k] * solution[k];
    solution[i] = lower[i][i] === 0 ? 0 : solution[i] / lower[i][i];
  }
  return solution;
}

/** The inverse of a lower-triangular matrix, with zeros along any direction with a zero pivot. */
export function inverseLower(lower: Matrix): number[][] {
  const inverse = lower.map((row) => row.map(() => 0));
  for (let i = 0; i < lower.length; i++) {
    for (let j = 0; j <= i && lower[i][i] !== 0; j++) {
      let rest = i === j ? 1 : 0;
      for (let k = j; k < i; k++) rest -= lower[i][k] * inverse[k][j];
      inverse[i][j] = rest / lower[i][i];
    }
  }
  return inverse;
}

/** The inverse of a positive semi-definite matrix on its range; undefined for any other matrix. */
export function inversePositive(matrix: Matrix): number[][] | undefined {
  const root = cholesky(matrix);
  if (!root) return undefined;
  const whitener = inverseLower(root);
  return matrix.map((row, i) =>
    row.map((_, j) => whitener.reduce((total, line) => total + line[i] * line[j], 0)),
  );
}
