import { innerProduct } from "@cmb/core";

// Fits, by ../scripts/fit-sz.ts, to the simulations of Battaglia et al. as tabulated in fgspectra.
export const THERMAL_SZ = [-1.9878, -1.3879, 0.3706, -3.1278, -2.8629];
export const KINETIC_SZ = [-1.6801, -0.32012, 1.4442, -3.4587, -3.4329];

const PIVOT_L = 3000;
/** Below this multipole D_l is nearly proportional to l. */
const BEND_L = 300;

/** Powers of a variable that is 0 at the pivot, and bounded so that the fit extrapolates gently. */
export function szBasis(l: number): number[] {
  const u = Math.tanh(Math.log((l + BEND_L) / (PIVOT_L + BEND_L)) / 2);
  return [u, u ** 2, u ** 3, u ** 4, u ** 5];
}

/** The shape of D_l, which is 1 at l = 3000. */
export const szShape = (coefficients: readonly number[], l: number): number =>
  (l / PIVOT_L) * Math.exp(innerProduct(coefficients, szBasis(l)));
