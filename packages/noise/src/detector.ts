import { checkNumber } from "@cmb/core";
import type { Spectrum } from "@cmb/cosmology";

export const NOISE_NAMES = ["TT", "EE", "BB"] as const;
export type NoiseName = (typeof NOISE_NAMES)[number];

/** Raw N_l in μK² sr. */
export type NoiseSpectra = Readonly<Record<NoiseName, Spectrum>>;

const RADIANS_PER_ARCMIN = Math.PI / 10_800;

export const byNoiseName = <T>(make: (name: NoiseName) => T): Record<NoiseName, T> => ({
  TT: make("TT"),
  EE: make("EE"),
  BB: make("BB"),
});

/** N_l for a level quoted in temperature. Polarization has twice the power. */
export const whitePower = (levelMuKArcmin: number, name: NoiseName): number =>
  (levelMuKArcmin * RADIANS_PER_ARCMIN) ** 2 * (name === "TT" ? 1 : 2);

/** White noise of this level in T, and √2 times it in Q and U. */
export function whiteNoise(levelMuKArcmin: number): NoiseSpectra {
  checkNumber("The noise level in uK-arcmin", levelMuKArcmin, { above: 0 });
  return byNoiseName((name) => {
    const power = whitePower(levelMuKArcmin, name);
    return { at: () => power };
  });
}

/** The variance of a Gaussian beam along one axis, in rad². */
export const beamVariance = (fwhmArcmin: number): number =>
  (fwhmArcmin * RADIANS_PER_ARCMIN) ** 2 / (8 * Math.LN2);

/** b_l, which multiplies the map; power takes its square. */
export function gaussianBeam(fwhmArcmin: number): Spectrum {
  const variance = beamVariance(checkNumber("The beam's FWHM in arcmin", fwhmArcmin, { min: 0 }));
  return { at: (l) => Math.exp((-l * (l + 1) * variance) / 2) };
}
