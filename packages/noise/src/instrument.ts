import { InputError } from "@cmb/core";
import {
  absentSpectrum,
  type MultipoleRange,
  type NamedColumns,
  powerTable,
  requireMultipoles,
  type Spectrum,
  spectrumColumns,
  type SpectrumTable,
  tabulatedSpectrum,
} from "@cmb/cosmology";
import {
  gaussianBeam,
  type NoiseName,
  type NoiseSpectra,
  byNoiseName,
  whiteNoise,
  whitePower,
} from "./detector.ts";
import { ilcNoise } from "./ilc.ts";
import type { Survey } from "./survey.ts";

/** Plain JSON: raw N_l in μK² sr. */
export type NoiseTables = Readonly<Partial<Record<NoiseName, SpectrumTable>>>;

/** Plain JSON. A survey stands for its ILC map, from which the beams have been deconvolved. */
export type Instrument =
  | { readonly kind: "survey"; readonly survey: Survey }
  | {
      readonly kind: "map";
      readonly noise: { readonly levelMuKArcmin: number } | NoiseTables;
      readonly beamFwhmArcmin?: number;
      /** Multiplies the map, as the beam does. */
      readonly transfer?: SpectrumTable;
    };

export interface InstrumentSpectra {
  /** As it is in the map: the data are transfer × sky + noise. */
  readonly noise: NoiseSpectra;
  /** The beam times the transfer table, if there is either. */
  readonly transfer: Spectrum | undefined;
}

/** A column that the tables lack is an error once it is used. */
const tabulatedNoise = (tables: NoiseTables): NoiseSpectra =>
  byNoiseName((name) =>
    tables[name] ? tabulatedSpectrum(tables[name]) : absentSpectrum(`The ${name} noise`),
  );

/** Rounding in a map in μK is larger than this, so a table below it has other units. */
const FAINTEST_MUK_ARCMIN = 1e-3;

/** Reads raw N_l in μK² sr from columns named l and any of TT, EE and BB. */
export function noiseTables(table: NamedColumns): NoiseTables {
  const patterns = byNoiseName((name) => new RegExp(`^([nc](l|ell)?|noise)?${name}$`, "i"));
  const entries = spectrumColumns(table, patterns).map(([name, column]) => {
    const noise = powerTable(`The ${name} noise`, column);
    if (!noise?.values.some((value) => value > whitePower(FAINTEST_MUK_ARCMIN, name))) {
      throw new InputError(
        `The ${name} noise is below ${FAINTEST_MUK_ARCMIN} uK-arcmin at every l; give raw N_l in uK^2, and leave out empty columns.`,
      );
    }
    return [name, noise] as const;
  });
  return Object.fromEntries(entries);
}

export function instrumentSpectra(instrument: Instrument): InstrumentSpectra {
  if (instrument.kind === "survey")
    return { noise: ilcNoise(instrument.survey), transfer: undefined };
  const { noise, beamFwhmArcmin, transfer } = instrument;
  const beam = beamFwhmArcmin ? gaussianBeam(beamFwhmArcmin) : undefined;
  const table = transfer && tabulatedSpectrum(transfer);
  return {
    noise: "levelMuKArcmin" in noise ? whiteNoise(noise.levelMuKArcmin) : tabulatedNoise(noise),
    transfer: beam && table ? { at: (l) => beam.at(l) * table.at(l) } : (beam ?? table),
  };
}

/** Refuses an instrument whose tables lack one of `names`, or do not span `range`. */
export function requireInstrument(
  instrument: Instrument,
  names: readonly NoiseName[],
  range: MultipoleRange,
): void {
  if (instrument.kind === "survey") return;
  const { noise, transfer } = instrument;
  if (transfer) requireMultipoles("The transfer function", transfer, range);
  if ("levelMuKArcmin" in noise) return;
  for (const name of names) {
    requireMultipoles(`The ${name} noise`, noise[name], range);
  }
}
