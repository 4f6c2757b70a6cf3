import { cholesky, InputError, innerProduct, solveLower } from "@cmb/core";
import { type Spectrum, tabulatedSpectrum } from "@cmb/cosmology";
import {
  beamVariance,
  type NoiseName,
  type NoiseSpectra,
  byNoiseName,
  whitePower,
} from "./detector.ts";
import { foregroundCovariance } from "./foregrounds.ts";
import type { Band, Survey } from "./survey.ts";

export const MAX_NOISE_MULTIPOLE = 20_000;

/** A band deconvolved by more than e to this power, relative to the sharpest, has no weight left. */
const MAX_DECONVOLUTION = 300;

/** Close enough for 1e-4, even where a band's beam takes it out of the ILC. */
function multipoleKnots(): number[] {
  const knots = [];
  for (let l = 2; l < MAX_NOISE_MULTIPOLE - 200; l *= 1 + Math.max(0.04, 0.4 / l ** 0.3))
    knots.push(l);
  return [...knots, MAX_NOISE_MULTIPOLE];
}

/** Bianchini & Millea, Eq. 19. */
function bandNoise(band: Band, name: NoiseName, l: number): number {
  const [knee, alpha] = name === "TT" ? [band.kneeT, band.alphaT] : [band.kneeP, band.alphaP];
  return whitePower(band.noiseMuKArcmin, name) * (1 + (knee > 0 ? (knee / l) ** alpha : 0));
}

function ilcSpectrum(survey: Survey, name: NoiseName): Spectrum {
  const foregrounds = foregroundCovariance(survey, name);
  const variances = survey.bands.map((band) => beamVariance(band.beamFwhmArcmin));
  const sharpest = Math.min(...variances);
  const response = survey.bands.map(() => 1);

  // Under the sharpest beam the residual is smooth and never overflows.
  function underBeam(l: number): number {
    const covariance = foregrounds(l);
    const beam2 = Math.exp(-l * (l + 1) * sharpest);
    covariance.forEach((row, i) => {
      for (let j = 0; j < row.length; j++) row[j] *= beam2;
      const deconvolution = Math.min(l * (l + 1) * (variances[i] - sharpest), MAX_DECONVOLUTION);
      row[i] += bandNoise(survey.bands[i], name, l) * Math.exp(deconvolution);
    });
    const lower = cholesky(covariance);
    if (!lower) {
      throw new InputError(
        `The bands of ${JSON.stringify(survey.name)} cannot be told apart at l = ${Math.round(l)}, where foregrounds exceed their noise by over 15 digits; check the noise levels and frequencies.`,
      );
    }
    const whitened = solveLower(lower, response);
    return 1 / innerProduct(whitened, whitened);
  }

  const ell = multipoleKnots();
  const residual = tabulatedSpectrum({ ell, values: ell.map(underBeam) });
  return {
    at: (l) =>
      l > MAX_NOISE_MULTIPOLE ? Infinity : residual.at(l) * Math.exp(l * (l + 1) * sharpest),
  };
}

/**
 * The noise and foregrounds left by a harmonic ILC: Bianchini & Millea, Eq. 21, less the CMB, with
 * the beams deconvolved. It is infinite past l = 20000, and wherever the beam leaves no signal.
 */
export const ilcNoise = (survey: Survey): NoiseSpectra =>
  byNoiseName((name) => ilcSpectrum(survey, name));
