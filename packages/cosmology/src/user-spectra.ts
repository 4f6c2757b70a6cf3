import { InputError, linspace } from "@cmb/core";
import { CMB_TEMPERATURE_K } from "./background.ts";
import type { CmbSpectraTables, SpectrumName } from "./cmb-spectra.ts";
import { type NamedColumns, powerTable, spectrumColumns } from "./columns.ts";
import { fiducialLensedSpectra, fiducialSpectra } from "./fiducial-spectra.ts";
import {
  dlFactor,
  lastMultipole,
  type Spectrum,
  type SpectrumTable,
  tabulatedSpectrum,
} from "./spectrum.ts";

export const CL_FORMATS = ["raw", "camb", "class"] as const;
export type ClFormat = (typeof CL_FORMATS)[number];

interface Convention {
  readonly description: string;
  /** What a file holds, over the raw C_l. */
  factor(name: SpectrumName, l: number): number;
}

const CONVENTIONS: Record<ClFormat, Convention> = {
  raw: { description: "raw C_l in uK^2", factor: () => 1 },
  camb: {
    description: "CAMB's D_l in uK^2, with PP as [L(L+1)]^2 C_L / 2 pi",
    factor: (name, l) => dlFactor(l) * (name === "PP" ? l * (l + 1) : 1),
  },
  class: {
    description: "CLASS's dimensionless l(l+1) C_l / 2 pi",
    factor: (name, l) => dlFactor(l) / (name === "PP" ? 1 : (1e6 * CMB_TEMPERATURE_K) ** 2),
  },
};

const COLUMNS: Record<SpectrumName, RegExp> = {
  TT: /^([cd](l|ell)?)?tt(unlensed)?$/,
  EE: /^([cd](l|ell)?)?ee(unlensed)?$/,
  BB: /^([cd](l|ell)?)?bb(unlensed)?$/,
  TE: /^([cd](l|ell)?)?(te|et)(unlensed)?$/,
  PP: /^([cd](l|ell)?)?(pp|phiphi|dd)$/,
};

/** Cosmologies in use differ by less. The nearest mix-ups, of 2π and of K² for (ΔT/T)², by more. */
const PLAUSIBLE_FACTOR = 3;
/** Near l = 1000, tensors with r = 1 have a hundredth of the B power of lensing. */
const LENSED_BB_SHARE = 0.2;
/** Past l = 5000, lensing raises TT and EE fourfold and more. */
const LENSED_TAIL_SHARE = 0.5;

/** The median of table / reference, over the part of a range of l that the table has. */
function medianRatio(
  table: SpectrumTable | undefined,
  reference: Spectrum,
  from: number,
  to: number,
): number {
  if (!table) return NaN;
  const [first, last] = [Math.max(from, table.ell[0]), Math.min(to, lastMultipole(table))];
  if (first > last) return NaN;
  const spectrum = tabulatedSpectrum(table);
  const ratios = linspace(first, last, 41).map((l) => spectrum.at(l) / reference.at(l));
  return ratios.sort((a, b) => a - b)[20];
}

function toRaw(
  columns: readonly [SpectrumName, SpectrumTable][],
  format: ClFormat,
): CmbSpectraTables {
  const entries = columns.map(([name, { ell, values }]) => {
    const raw = values.map((value, i) => value / CONVENTIONS[format].factor(name, ell[i]));
    return [name, { ell, values: raw }] as const;
  });
  return Object.fromEntries(entries);
}

function detectFormat(columns: readonly [SpectrumName, SpectrumTable][]): ClFormat {
  const fiducial = fiducialSpectra();
  const scalars = columns.filter(([name]) => name !== "BB" && name !== "TE");
  const candidates = CL_FORMATS.map((format) => {
    const raw = toRaw(scalars, format);
    const ratios = scalars.map(([name]) => ({
      name,
      ratio: medianRatio(raw[name], fiducial[name], 100, 1500),
    }));
    return { format, ratios: ratios.filter(({ ratio }) => ratio >= 0) };
  });
  if (candidates[0].ratios.length === 0) {
    throw new InputError(
      "The table has no TT, EE or PP between l = 100 and 1500, which would show its units; extend it.",
    );
  }
  // The first spectrum picks the convention, and all must then fit it.
  const offBy = ({ ratio }: { ratio: number }) => Math.max(ratio, 1 / ratio);
  const [{ format, ratios }] = candidates.sort((a, b) => offBy(a.ratios[0]) - offBy(b.ratios[0]));
  const misfit = ratios.find((each) => offBy(each) > PLAUSIBLE_FACTOR);
  if (!misfit) return format;
  throw new InputError(
    `The spectra fit no known convention: the nearest is ${CONVENTIONS[format].description}, in which ${misfit.name} is ${misfit.ratio.toPrecision(2)} times Planck's; check the units, or state the format (${CL_FORMATS.join(", ")}).`,
  );
}

function refuseLensed(tables: CmbSpectraTables, comments: readonly string[]): void {
  const lensed = fiducialLensedSpectra();
  const hasTail = (name: "TT" | "EE") =>
    medianRatio(tables[name], lensed[name], 5000, 6000) > LENSED_TAIL_SHARE;
  const sign =
    (medianRatio(tables.BB, lensed.BB, 700, 1500) > LENSED_BB_SHARE &&
      "BB has the power of lensing") ||
    (comments.some((line) => line.includes("total lensed")) && "the header says so") ||
    ((hasTail("TT") || hasTail("EE")) && "the damping tail is filled in");
  if (!sign) return;
  throw new InputError(
    `These are lensed spectra (${sign}), but the model does its own lensing; give unlensed ones, such as CAMB's lenspotentialCls or CLASS's cl.dat.`,
  );
}

function refuseExcessCorrelation({ TT, EE, TE }: CmbSpectraTables): void {
  if (!TT || !EE || !TE) return;
  // The slack is for rounding in the file.
  const row = TE.values.findIndex((value, i) => value ** 2 > 1.001 * TT.values[i] * EE.values[i]);
  if (row < 0) return;
  throw new InputError(
    `TE exceeds sqrt(TT EE) at l = ${TE.ell[row]}, a correlation above 1; check the column names and units.`,
  );
}

export interface UserSpectra {
  readonly tables: CmbSpectraTables;
  readonly format: ClFormat;
  /** The convention in words, to tell the user. */
  readonly description: string;
}

/**
 * Converts unlensed spectra in named columns to raw C_l. Headers do not tell the conventions apart,
 * so unless `format` is given it is the one under which the spectra resemble the fiducial ones.
 */
export function readCmbSpectra(table: NamedColumns, format?: ClFormat): UserSpectra {
  const columns = spectrumColumns(table, COLUMNS).flatMap(
    ([name, column]): [SpectrumName, SpectrumTable][] => {
      const kept = name === "TE" ? column : powerTable(name, column);
      return kept ? [[name, kept]] : [];
    },
  );
  format ??= detectFormat(columns);
  const tables = toRaw(columns, format);
  refuseLensed(tables, table.comments ?? []);
  refuseExcessCorrelation(tables);
  return { tables, format, description: CONVENTIONS[format].description };
}
