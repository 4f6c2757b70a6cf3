import type { Matrix } from "./cholesky.ts";

export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export function innerProduct(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** The square matrix with the given entries. */
export const squareMatrix = (size: number, entry: (i: number, j: number) => number): number[][] =>
  range(size).map((i) => range(size).map((j) => entry(i, j)));

export const transpose = (matrix: Matrix): number[][] =>
  matrix[0].map((_, j) => matrix.map((row) => row[j]));

export const timesVector = (matrix: Matrix, vector: readonly number[]): number[] =>
  matrix.map((row) => innerProduct(row, vector));

export function matrixProduct(first: Matrix, ...others: Matrix[]): Matrix {
  return others.reduce((left, right) => {
    const columns = transpose(right);
    return left.map((row) => timesVector(columns, row));
  }, first);
}
