// Edits to the knots of a free-form history, each a row of z and x_e, that keep it a valid one.
import type { Range, Rows } from "./fields.ts";
import { KNOT_XE, KNOT_Z } from "./settings.ts";

const rounded = (value: number, decimals: number) => Number(value.toFixed(decimals));
const DECIMALS = [2, 3];

/** A knot stays between its neighbours. The first is fully ionized, and the last neutral. */
export function knotRange(knots: Rows, index: number, column: number): Range {
  if (column === 0) {
    return { min: knots[index - 1]?.[0] ?? KNOT_Z.min, max: knots[index + 1]?.[0] ?? KNOT_Z.max };
  }
  return {
    min: index === 0 ? KNOT_XE.max : KNOT_XE.min,
    max: index === knots.length - 1 ? KNOT_XE.min : KNOT_XE.max,
  };
}

/** As near to `place` as it may go. */
export function moveKnot(knots: Rows, index: number, place: readonly number[]): Rows {
  const allowed = place.map((value, column) => {
    const { min, max } = knotRange(knots, index, column);
    return Math.min(max, Math.max(min, rounded(value, DECIMALS[column])));
  });
  return knots.with(index, allowed);
}

/** After a knot at an end has been removed, its neighbour takes its place. */
export const withEndsPinned = (knots: Rows): Rows =>
  [0, knots.length - 1].reduce((moved, i) => moveKnot(moved, i, knots[i]), knots);

/** Halves the widest gap. */
export function withNewKnot(knots: Rows): Rows {
  const gaps = knots.slice(1).map(([z], i) => z - knots[i][0]);
  const i = gaps.indexOf(Math.max(...gaps));
  const middle = knots[i].map((value, column) => (value + knots[i + 1][column]) / 2);
  return moveKnot(knots.toSpliced(i + 1, 0, middle), i + 1, middle);
}
