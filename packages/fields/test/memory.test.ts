import ndarray from "ndarray";
import { expect, test } from "vitest";
import {
  add,
  Band,
  createGrid,
  dot,
  exponential,
  fromNdarray,
  iterate,
  lasting,
  norm,
  scale,
  scope,
  toNdarray,
  toPixels,
  whiteNoise,
} from "@cmb/fields";
import { kernelMemory } from "../src/kernels.ts";

const grid = createGrid({ ny: 512, nx: 512, pixelArcmin: 2 });
const field = toPixels(whiteNoise(new Band(grid, 500), [2], [1]));

test("loops leave nothing behind in the kernels' memory, with or without a scope", () => {
  const before = kernelMemory().buffer.byteLength;
  // Were they kept, 300 maps of 2 MiB would outgrow the memory.
  for (let i = 0; i < 300; i++) scale(field, 2);
  const { total } = iterate(
    { total: field, count: 1 },
    ({ count }) => count === 300,
    ({ total, count }) => ({ total: add(total, field), count: count + 1 }),
  );
  expect(kernelMemory().buffer.byteLength).toBe(before);
  expect(norm(total) / norm(field)).toBeCloseTo(300, 1);
});

test("a field that leaves its scope unreturned is refused, unless it was made to last", () => {
  const escaped = [];
  scope(
    () =>
      void escaped.push(
        scale(field, 2),
        lasting(() => scale(field, 3)),
      ),
  );
  expect(() => norm(escaped[0])).toThrow(/freed with its scope/);
  expect(norm(escaped[1]) / norm(field)).toBeCloseTo(3, 5);
});

test("fields of different shapes are not mixed", () => {
  const other = whiteNoise(new Band(createGrid({ ny: 16, nx: 16, pixelArcmin: 2 })), [2], [1]);
  expect(() => dot(field, toPixels(other))).toThrow(/512 x 512.*16 x 16/);
  expect(() => fromNdarray(grid, ndarray([1, 2], [1, 2]))).toThrow(/shape \[1, 2\]/);
  expect(() => fromNdarray(other.grid, ndarray(Array(256).fill(NaN), [16, 16]))).toThrow(/NaN/);
});

test("the exponential is right for small and large, real and imaginary exponents", () => {
  const small = createGrid({ ny: 9, nx: 11, pixelArcmin: 2 });
  for (const reach of [0.01, 6]) {
    const values = Array.from({ length: 99 }, (_, i) => Math.fround((reach * (i - 49)) / 49));
    const result = toNdarray(
      exponential(fromNdarray(small, ndarray(values, [9, 11])), { re: -0.1, im: 2 }),
    ).data;
    // Each squaring doubles the rounding of the phase.
    values.forEach((x, i) => {
      expect(result[i]).toBeCloseTo(Math.exp(-0.1 * x) * Math.cos(2 * x), 5);
      expect(result[99 + i]).toBeCloseTo(Math.exp(-0.1 * x) * Math.sin(2 * x), 5);
    });
  }
});
