import {
  type Background,
  fiducialLinearPower,
  flatBackground,
  type LinearPower,
} from "@cmb/cosmology";

export interface Cosmology {
  readonly background: Background;
  readonly power: LinearPower;
}

let fiducial: Cosmology | undefined;

/** Planck 2018, built on first use. */
export const fiducialCosmology = (): Cosmology =>
  (fiducial ??= { background: flatBackground(), power: fiducialLinearPower() });
