import { range } from "./algebra.ts";
import type { Curve } from "./interpolation.ts";

/** An integral is the sum of each weight times the integrand at its node. Nodes rise. */
export interface QuadratureRule {
  readonly nodes: readonly number[];
  readonly weights: readonly number[];
}

/** `count` evenly spaced points, both ends included. */
export const linspace = (first: number, last: number, count: number): number[] =>
  range(count).map((i) => (i === count - 1 ? last : first + ((last - first) * i) / (count - 1)));

/** The Legendre polynomial of this order and its derivative, by Bonnet's recurrence. */
function legendre(order: number, x: number) {
  let previous = 1;
  let value = x;
  for (let n = 2; n <= order; n++) {
    [previous, value] = [value, ((2 * n - 1) * x * value - (n - 1) * previous) / n];
  }
  return { value, slope: (order * (x * value - previous)) / (x * x - 1) };
}

/** Newton's method doubles the digits of a guess that starts with two. */
const NEWTON_STEPS = 5;

/** The Gauss-Legendre rule with `order` nodes in each panel between consecutive `edges`. */
export function gaussLegendre(edges: readonly number[], order: number): QuadratureRule {
  const standard = range(order).map((i) => {
    let x = -Math.cos((Math.PI * (i + 0.75)) / (order + 0.5));
    for (let step = 0; step < NEWTON_STEPS; step++) {
      const { value, slope } = legendre(order, x);
      x -= value / slope;
    }
    return { position: (1 + x) / 2, weight: 1 / ((1 - x * x) * legendre(order, x).slope ** 2) };
  });
  const nodes: number[] = [];
  const weights: number[] = [];
  for (let i = 1; i < edges.length; i++) {
    const width = edges[i] - edges[i - 1];
    for (const { position, weight } of standard) {
      nodes.push(edges[i - 1] + width * position);
      weights.push(width * weight);
    }
  }
  return { nodes, weights };
}

/** The integral from the first edge to each edge, starting with 0. Put edges at any sharp feature. */
export function cumulativeIntegral(f: Curve, edges: readonly number[], order = 6): number[] {
  const { nodes, weights } = gaussLegendre(edges, order);
  const totals = [0];
  for (let i = 0, total = 0; i < nodes.length; i++) {
    total += weights[i] * f(nodes[i]);
    if ((i + 1) % order === 0) totals.push(total);
  }
  return totals;
}

/** The integral from the first edge to the last. */
export const integrate = (f: Curve, edges: readonly number[], order?: number): number =>
  cumulativeIntegral(f, edges, order)[edges.length - 1];
