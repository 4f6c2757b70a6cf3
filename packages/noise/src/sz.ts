import { innerProduct } from "@cmb/core";

// Fits, by ../scripts/fit-sz.ts, to the simulations of Battaglia et al. as tabulated in fgspectra.
export const THERMAL_SZ = [-0.8546, -0.38669, -0.031407, -0.001824];
export const KINETIC_SZ = [-0.70294, -0.2036, 0.034805, 0.0024595];

const PIVOT_L = 3000;
/** The multipoles that the simulations cover. Below them D_l goes as l; above, as a power law. */
export const SZ_RANGE = { first: 300, last: 10_000 };

/** Powers of ln(l / 3000), held below the simulated range and continued by tangents above it. */
export function szBasis(l: number): number[] {
  const x = Math.log(Math.max(SZ_RANGE.first, Math.min(l, SZ_RANGE.last)) / PIVOT_L);
  const beyond = Math.max(0, Math.log(l / SZ_RANGE.last));
  return [1, 2, 3, 4].map((n) => x ** (n - 1) * (x + n * beyond));
}

/** The shape of D_l, which is 1 at l = 3000. */
export const szShape = (coefficients: readonly number[], l: number): number =>
  (l / PIVOT_L) * Math.exp(innerProduct(coefficients, szBasis(l)));
