// A plane is one complex float32 map in row-major order, with zeros as padding after each row and
// after the last. The padding rounds sizes up to whole SIMD vectors, holds the interpolation's
// halo, and keeps the rows of a column off each other's cache sets.
import type { Grid } from "./grid.ts";
import { kernels } from "./kernels.ts";
import type { Block } from "./memory.ts";

const SPARE = 8;

export const roundUp = (count: number, multiple: number): number =>
  multiple * Math.ceil(count / multiple);

export const pitchBytes = (grid: Grid): number => 8 * (roundUp(grid.nx, 16) + SPARE);

export const planeBytes = (grid: Grid): number => (grid.ny + SPARE) * pitchBytes(grid);

export function clearPadding(plane: Block, grid: Grid): Block {
  kernels().clearPadding(plane.address, grid.ny, grid.nx, pitchBytes(grid), plane.bytes);
  return plane;
}
