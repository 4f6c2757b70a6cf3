// Small dense algebra by mathjs. It has its own entry point, since mathjs takes time to load.
import { create, eigsDependencies, invDependencies } from "mathjs";
import type { MathJsInstance } from "mathjs";
import type { Matrix } from "./cholesky.ts";

let instance: MathJsInstance | undefined;
const math = () => (instance ??= create({ eigsDependencies, invDependencies }));

export function inverse(matrix: Matrix): number[][] {
  return math().inv(matrix as number[][]);
}

export interface Eigenpair {
  readonly value: number;
  /** Of unit length. */
  readonly vector: number[];
}

/** The eigenpairs of a symmetric matrix, from the largest eigenvalue down. */
export function symmetricEigenpairs(matrix: Matrix): Eigenpair[] {
  // mathjs's tolerances are absolute, and it wants exact symmetry.
  const scale = Math.max(...matrix.map((row) => Math.max(...row.map(Math.abs)))) || 1;
  const scaled = matrix.map((row, i) => row.map((value, j) => (value + matrix[j][i]) / 2 / scale));
  return math()
    .eigs(scaled)
    .eigenvectors.map(({ value, vector }) => ({
      value: (value as number) * scale,
      vector: vector as number[],
    }))
    .sort((a, b) => b.value - a.value);
}
