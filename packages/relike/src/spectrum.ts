import polynomial from "../data/polynomial.json";
import { type History, opticalDepth } from "./history.ts";
import { multiply } from "./multiply.ts";
import { lazy, unpackRows } from "./packed.ts";
import { ELL_COUNT, solveSpectrum } from "./solver.ts";

const tables = lazy(() => ({
  windows: unpackRows(polynomial.windows).map((row) => Array.from(row)),
  coefficients: unpackRows(polynomial.coefficients).map((row) => Array.from(row)),
}));

export function eeSpectrum(history: History, count = ELL_COUNT): number[] {
  const tau = opticalDepth(history);
  if (tau < 0.025 || tau > 0.14) return Array.from(solveSpectrum(history.xe, count));
  const { windows, coefficients } = tables();
  const a = multiply(windows, history.moments, polynomial.offsets.slice());
  const terms = polynomial.terms.map((term) =>
    term.reduce((product, n) => product * (a[n] - polynomial.offsets[n]), 1),
  );
  return multiply(coefficients, terms, new Array<number>(count).fill(0));
}
