import { range } from "@cmb/core";
import type { Spectrum } from "@cmb/cosmology";
import { formatTable } from "@cmb/io";

/** Curves reach this far. */
export const LMAX = 8000;

export const ELL = range(LMAX - 1).map((i) => i + 2);

/** Even in log l, and close enough to follow the acoustic peaks. */
export const PLOTTED_ELL = [
  ...new Set(range(500).map((i) => Math.round(10 * (LMAX / 10) ** (i / 499)))),
];

/** Each spectrum's values at `ell`. */
export const sampled = <Name extends string>(
  spectra: Readonly<Record<Name, Spectrum>>,
  names: readonly Name[],
  ell: readonly number[],
) =>
  Object.fromEntries(names.map((name) => [name, ell.map((l) => spectra[name].at(l))])) as Record<
    Name,
    number[]
  >;

/** A text table with a column for each entry. */
export const columnsText = (
  columns: Readonly<Record<string, ArrayLike<number>>>,
  comments: readonly string[],
): string =>
  formatTable(
    Object.entries(columns).map(([name, values]) => ({ name, values })),
    comments,
  );
