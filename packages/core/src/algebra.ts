import type { Matrix } from "./cholesky.ts";

/** The values at 0, 1, ..., below `count`. It is several times faster than `Array.from`. */
export function tabulate<Value>(count: number, value: (i: number) => Value): Value[] {
  const values: Value[] = [];
  for (let i = 0; i < Math.floor(count); i++) values.push(value(i));
  return values;
}

export const range = (count: number): number[] => tabulate(count, (i) => i);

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
  tabulate(size, (i) => tabulate(size, (j) => entry(i, j)));

export const transpose = (matrix: Matrix): number[][] =>
  matrix[0].map((_, j) => matrix.map((row) => row[j]));

export const timesVector = (matrix: Matrix, vector: readonly number[]): number[] =>
  matrix.map((row) => innerProduct(row, vector));

function times(left: Matrix, right: Matrix): Matrix {
  return left.map((row) =>
    right[0].map((_, j) => {
      let total = 0;
      for (let k = 0; k < row.length; k++) total += row[k] * right[k][j];
      return total;
    }),
  );
}

export const matrixProduct = (...matrices: [Matrix, ...Matrix[]]): Matrix => matrices.reduce(times);
