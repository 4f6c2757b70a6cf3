import { InputError } from "@cmb/core";
import {
  lastMultipole,
  type MultipoleRange,
  requireMultipoles,
  type Spectrum,
  type SpectrumTable,
  tabulatedSpectrum,
  ZERO_SPECTRUM,
} from "./spectrum.ts";

export const SPECTRUM_NAMES = ["TT", "EE", "BB", "TE", "PP"] as const;
export type SpectrumName = (typeof SPECTRUM_NAMES)[number];

/** Raw C_l: in μK², but for PP, the dimensionless C_l^φφ. */
export interface CmbSpectra extends Readonly<Record<SpectrumName, Spectrum>> {
  /** Where the scalar spectra end. */
  readonly lmax: number;
}

/** Plain JSON, in the units of `CmbSpectra`. */
export type CmbSpectraTables = Readonly<Partial<Record<SpectrumName, SpectrumTable>>>;

const missing = (name: SpectrumName) =>
  new InputError(`The spectra have no ${name} column, which this analysis needs; add one.`);

/** An absent BB is zero. Any other absent spectrum is an error once it is used. */
export function cmbSpectra(tables: CmbSpectraTables): CmbSpectra {
  const spectrum = (name: SpectrumName): Spectrum => {
    if (tables[name]) return tabulatedSpectrum(tables[name]);
    if (name === "BB") return ZERO_SPECTRUM;
    return {
      at() {
        throw missing(name);
      },
    };
  };
  const scalars = [tables.TT, tables.EE, tables.PP].filter((table) => table !== undefined);
  return {
    TT: spectrum("TT"),
    EE: spectrum("EE"),
    BB: spectrum("BB"),
    TE: spectrum("TE"),
    PP: spectrum("PP"),
    lmax: scalars.length > 0 ? Math.min(...scalars.map(lastMultipole)) : 0,
  };
}

/** Refuses tables that lack one of `names` or do not span `range`. BB may be absent or end early. */
export function requireSpectra(
  tables: CmbSpectraTables,
  names: readonly SpectrumName[],
  range: MultipoleRange,
): void {
  for (const name of names) {
    if (name === "BB") continue;
    if (!tables[name]) throw missing(name);
    requireMultipoles(`The ${name} spectrum`, tables[name], range);
  }
}
