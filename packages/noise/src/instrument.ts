import { InputError } from "@cmb/core";
import {
  type MultipoleRange,
  requireMultipoles,
  type Spectrum,
  type SpectrumTable,
  tabulatedSpectrum,
} from "@cmb/cosmology";
import {
  gaussianBeam,
  type NoiseName,
  type NoiseSpectra,
  noiseSpectra,
  whiteNoise,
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

const missing = (name: NoiseName) =>
  new InputError(`The noise table has no ${name} column, which this analysis needs; add one.`);

/** A column that the tables lack is an error once it is used. */
function tabulatedNoise(tables: NoiseTables): NoiseSpectra {
  return noiseSpectra((name) => {
    if (tables[name]) return tabulatedSpectrum(tables[name]);
    return {
      at() {
        throw missing(name);
      },
    };
  });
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
    if (!noise[name]) throw missing(name);
    requireMultipoles(`The ${name} noise`, noise[name], range);
  }
}
