import { checkNumber, InputError, RADIANS_PER_ARCMIN } from "@cmb/core";

/** A periodic rectangle of flat sky, in pixels. Sizes are in radians. */
export interface Grid {
  readonly ny: number;
  readonly nx: number;
  readonly height: number;
  readonly width: number;
}

export interface GridShape {
  readonly ny: number;
  readonly nx: number;
  /** One number for square pixels, or [y, x]. */
  readonly pixelArcmin: number | readonly [number, number];
}

const MIN_SIDE = 8;
/** A plane of this side takes 0.5 GiB of the 4 GiB that WebAssembly offers. */
const MAX_SIDE = 8192;

export function createGrid({ ny, nx, pixelArcmin }: GridShape): Grid {
  const sides = { min: MIN_SIDE, max: MAX_SIDE, integer: true };
  const [pixelY, pixelX] =
    typeof pixelArcmin === "number" ? [pixelArcmin, pixelArcmin] : pixelArcmin;
  const radians = (pixel: number) =>
    checkNumber("The pixel size in arcmin", pixel, { above: 0 }) * RADIANS_PER_ARCMIN;
  return {
    ny: checkNumber("The number of pixel rows", ny, sides),
    nx: checkNumber("The number of pixel columns", nx, sides),
    height: ny * radians(pixelY),
    width: nx * radians(pixelX),
  };
}

/** In steradians. */
export const gridArea = (grid: Grid): number => grid.height * grid.width;

export const pixelArea = (grid: Grid): number => gridArea(grid) / (grid.ny * grid.nx);

/** The highest multipole that the grid holds in every direction. */
export const nyquistMultipole = (grid: Grid): number =>
  Math.PI * Math.min(grid.ny / grid.height, grid.nx / grid.width);

export function checkSameSky(a: Grid, b: Grid): void {
  if (Math.abs(a.height / b.height - 1) + Math.abs(a.width / b.width - 1) < 1e-9) return;
  throw new InputError("These fields cover patches of different sizes; put them on one grid.");
}

/** Whether the SIMD kernels transform this length: it has no prime factor above 5. */
export function isFastLength(length: number): boolean {
  let rest = length;
  for (const prime of [2, 3, 5]) while (rest % prime === 0) rest /= prime;
  return rest === 1;
}

/** The first length of at least `minimum` that is fast and fills the SIMD lanes. */
export function fastLength(minimum: number): number {
  let length = Math.max(MIN_SIDE, 4 * Math.ceil(minimum / 4));
  while (!isFastLength(length)) length += 4;
  return length;
}

/** The coarsest fast grid over the same sky that holds every mode up to `lmax`. */
export function fastGrid(grid: Grid, lmax: number): Grid {
  const side = (extent: number) => fastLength(2 * Math.floor((lmax * extent) / (2 * Math.PI)) + 1);
  return { ...grid, ny: side(grid.height), nx: side(grid.width) };
}
