import { InputError } from "@cmb/core";
import { checkTable, type SpectrumTable } from "./spectrum.ts";

/** Columns of numbers under their header, as `parseTable` of @cmb/io returns them. */
export interface NamedColumns {
  readonly names: readonly string[] | undefined;
  readonly columns: readonly (readonly number[])[];
  readonly comments?: readonly string[];
}

const MULTIPOLE = /^(l|ell|multipole)s?$/;

/** The bare symbol: `C_ℓ^{TT} [μK²]` gives `cltt`. */
const symbolOf = (name: string) =>
  name
    .toLowerCase()
    .replaceAll("ℓ", "l")
    .replaceAll("φ", "phi")
    .replace(/[([].*|[^a-z0-9]/g, "");

/** The index of the one column whose bare symbol fits `pattern`. */
export function findSymbol({ names = [] }: NamedColumns, pattern: RegExp): number | undefined {
  const found = names.filter((name) => pattern.test(symbolOf(name)));
  if (found.length > 1) {
    throw new InputError(
      `The columns ${found.map((name) => JSON.stringify(name)).join(" and ")} name one quantity; keep one.`,
    );
  }
  return found.length > 0 ? names.indexOf(found[0]) : undefined;
}

/** The error for a header that lacks what is needed. `example` is one that would do. */
export function headerError({ names, columns }: NamedColumns, example: string): InputError {
  const found = names
    ? `The columns are named ${JSON.stringify(names.join(" ").slice(0, 100))}`
    : `No header names the ${columns.length} columns`;
  return new InputError(
    `${found}; put a line such as ${example} above the numbers, with a name for each column.`,
  );
}

/** The row numbers that put `values` in rising order. */
export const risingOrder = (values: readonly number[]): number[] =>
  [...values.keys()].sort((a, b) => values[a] - values[b]);

function sortedTable(ell: readonly number[], values: readonly number[]): SpectrumTable {
  // 900 followed by 1.000 is more likely a thousands separator than a row out of order.
  const turn = ell.findIndex((l, i) => (l - ell[i - 1]) * (ell[1] - ell[0]) < 0);
  if (turn >= 0 && !ell.every(Number.isInteger)) {
    throw new InputError(
      `The table has l = ${ell[turn]} after ${ell[turn - 1]}; sort its rows, and write no thousands separators.`,
    );
  }
  const rows = risingOrder(ell);
  return checkTable({ ell: rows.map((row) => ell[row]), values: rows.map((row) => values[row]) });
}

/** A table, from l = 2, for each of `patterns` that names a column. */
export function spectrumColumns<Name extends string>(
  table: NamedColumns,
  patterns: Readonly<Record<Name, RegExp>>,
): [Name, SpectrumTable][] {
  const multipoles = findSymbol(table, MULTIPOLE);
  const names = Object.keys(patterns) as Name[];
  const found = names.flatMap((name): [Name, SpectrumTable][] => {
    const index = findSymbol(table, patterns[name]);
    if (multipoles === undefined || index === undefined) return [];
    const { ell, values } = sortedTable(table.columns[multipoles], table.columns[index]);
    const first = ell.findIndex((l) => l >= 2);
    if (first < 0) throw new InputError("The table has no row with l >= 2; extend it.");
    return [[name, { ell: ell.slice(first), values: values.slice(first) }]];
  });
  if (found.length === 0) throw headerError(table, `"# l ${names.join(" ")}"`);
  return found;
}

/** Refuses negative power, and drops the zeros that pad the end. Undefined if all is zero. */
export function powerTable(
  what: string,
  { ell, values }: SpectrumTable,
): SpectrumTable | undefined {
  const negative = values.findIndex((value) => value < 0);
  if (negative >= 0) {
    throw new InputError(
      `${what} is ${values[negative]} at l = ${ell[negative]}, but power cannot be negative; check the column names.`,
    );
  }
  const count = values.findLastIndex((value) => value > 0) + 1;
  return count > 0 ? { ell: ell.slice(0, count), values: values.slice(0, count) } : undefined;
}

/** A beam or filter b_l, which multiplies the map. Two columns need no header. */
export function transferTable(table: NamedColumns): SpectrumTable {
  const multipoles = findSymbol(table, MULTIPOLE);
  if (table.columns.length === 2) {
    const first = multipoles ?? 0;
    return sortedTable(table.columns[first], table.columns[1 - first]);
  }
  const transfer = findSymbol(table, /^(transfer|beam|filter|[bt](l|ell)?)$/);
  if (multipoles === undefined || transfer === undefined)
    throw headerError(table, '"# l transfer"');
  return sortedTable(table.columns[multipoles], table.columns[transfer]);
}
