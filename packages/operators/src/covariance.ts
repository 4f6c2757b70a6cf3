import { cholesky, InputError, inverseLower, matrixProduct, transpose } from "@cmb/core";
import type { Matrix, RandomKey } from "@cmb/core";
import { applyFilter, scope, shellFilter, toHarmonics, whiteNoise } from "@cmb/fields";
import type { Band, Field, HarmonicField, Spin } from "@cmb/fields";
import type { Operator } from "./operator.ts";

/** An operator that mixes the components of each mode, by a matrix that depends only on l. */
export interface IsotropicOperator extends Operator {
  apply(field: Field): HarmonicField;
  adjoint(field: Field): HarmonicField;
}

/** `matrices` follows `band.ell`. Modes outside the band are dropped. */
export function isotropic(band: Band, matrices: readonly Matrix[]): IsotropicOperator {
  const filter = shellFilter(band, matrices);
  const times = (transpose: boolean) => (field: Field) =>
    scope(() => applyFilter(filter, toHarmonics(field, band), { transpose }));
  return { apply: times(false), adjoint: times(true) };
}

/** The lower Cholesky factor of the spectra at l; an error if no field can have them. */
export function spectraRoot(spectra: Matrix, l: number, what = "The spectra"): Matrix {
  const root = cholesky(spectra);
  if (root) return root;
  const correlations = spectra.flatMap((row, i) =>
    row.slice(0, i).map((cross, j) => Math.abs(cross) / Math.sqrt(row[i] * spectra[j][j]) || 0),
  );
  const cause = spectra.every((row, i) => row[i] >= 0 && Number.isFinite(row[i]))
    ? `a correlation of ${Math.max(...correlations).toPrecision(3)}, which exceeds what is possible (1); lower the cross-spectrum`
    : "a negative or infinite auto-spectrum; give finite powers of zero or more";
  throw new InputError(`${what} at l = ${l} have ${cause}.`);
}

export interface Covariance extends IsotropicOperator {
  /** R with R Rᵀ = C: it colours white noise. */
  readonly root: IsotropicOperator;
  /** Zero along directions that have no variance. */
  readonly inverse: IsotropicOperator;
  draw(key: RandomKey): HarmonicField;
}

/** The covariance of a Gaussian field whose components have the cross-spectra `spectraAt(l)`. */
export function covariance(
  band: Band,
  spins: readonly Spin[],
  spectraAt: (l: number) => Matrix,
): Covariance {
  const spectra = band.ell.map((l) => spectraAt(l));
  const roots = spectra.map((matrix, shell) => spectraRoot(matrix, band.ell[shell]));
  const whiteners = roots.map(inverseLower);
  const root = isotropic(band, roots);
  return {
    ...isotropic(band, spectra),
    root,
    inverse: isotropic(
      band,
      whiteners.map((whitener) => matrixProduct(transpose(whitener), whitener)),
    ),
    draw: (key) => scope(() => root.apply(whiteNoise(band, spins, key))),
  };
}
