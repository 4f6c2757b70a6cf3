import { ConvergenceError } from "./errors.ts";
import type { Curve } from "./interpolation.ts";

/** Each step at least halves the bracket, so this many exhaust a double. */
const MAX_STEPS = 100;

/**
 * A root of `f` between two points where its signs differ, by Ridders' method (1979). It stops once
 * the bracket is narrower than `tolerance`.
 */
export function findRoot(f: Curve, low: number, high: number, tolerance = 1e-12): number {
  let [a, fa, b, fb] = [low, f(low), high, f(high)];
  if (fa === 0) return a;
  if (fb === 0) return b;
  for (let step = 0; step < MAX_STEPS && Math.sign(fa) === -Math.sign(fb); step++) {
    const middle = (a + b) / 2;
    const fMiddle = f(middle);
    if (fMiddle === 0) return middle;
    const shift =
      Math.sign(fa) * Math.sign(fMiddle) * (1 - (fa / fMiddle) * (fb / fMiddle)) ** -0.5;
    const next = middle + (middle - a) * shift;
    const fNext = f(next);
    if (fNext === 0 || Math.abs(b - a) <= tolerance + Number.EPSILON * Math.abs(next)) return next;
    if (Math.sign(fNext) !== Math.sign(fMiddle)) [a, fa] = [middle, fMiddle];
    else if (Math.sign(fNext) === Math.sign(fa)) [a, fa] = [b, fb];
    [b, fb] = [next, fNext];
  }
  throw new ConvergenceError(`Found no root between ${low} and ${high}.`);
}
