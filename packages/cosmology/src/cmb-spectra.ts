import {
  absentSpectrum,
  lastMultipole,
  type MultipoleRange,
  requireMultipoles,
  type Spectrum,
  type SpectrumTable,
  tabulatedSpectrum,
} from "./spectrum.ts";

export type SpectrumName = "TT" | "EE" | "BB" | "TE" | "PP";

/** Raw C_l: in μK², but for PP, the dimensionless C_l^φφ. */
export interface CmbSpectra extends Readonly<Record<SpectrumName, Spectrum>> {
  /** Where the scalar spectra end. */
  readonly lmax: number;
}

/** Plain JSON, in the units of `CmbSpectra`. */
export type CmbSpectraTables = Readonly<Partial<Record<SpectrumName, SpectrumTable>>>;

/** An absent BB is zero. Any other absent spectrum is an error once it is used. */
export function cmbSpectra(tables: CmbSpectraTables): CmbSpectra {
  const spectrum = (name: SpectrumName): Spectrum => {
    if (tables[name]) return tabulatedSpectrum(tables[name]);
    return name === "BB" ? { at: () => 0 } : absentSpectrum(`The ${name} spectrum`);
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
    if (name !== "BB") requireMultipoles(`The ${name} spectrum`, tables[name], range);
  }
}
