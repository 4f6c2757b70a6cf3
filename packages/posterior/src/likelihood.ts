// The model in whitened form: data y = G w + unit noise, for a sky w of unit variance, with
//   G = N^(-1/2) mask transfer distortions C^(1/2).
import { InputError, range, sum } from "@cmb/core";
import type { Matrix } from "@cmb/core";
import { add, gridArea, multiply, parts, scope, stack, toHarmonics, zeros } from "@cmb/fields";
import type { Band, Field, HarmonicField, InterpolationAccuracy, PixelField } from "@cmb/fields";
import { compose, isotropic, mask, spectraRoot, transfer } from "@cmb/operators";
import type { DistortionOperator, IsotropicOperator, Operator } from "@cmb/operators";
import type { Observation, SkyModel } from "./model.ts";
import { diagonal } from "./small-matrices.ts";

/** What enters each distortion on the way out, or reaches its output on the way back. */
export type Trace = readonly Field[];

/** G at one value of the latent fields. */
export interface BoundModel {
  forward(sky: HarmonicField): { readonly data: HarmonicField; readonly inputs: Trace };
  reverse(residual: HarmonicField): { readonly sky: HarmonicField; readonly cotangents: Trace };
  /** The gradient of dot(residual, G sky) in the latent fields. */
  latentGradient(inputs: Trace, cotangents: Trace): HarmonicField;
}

export interface Likelihood {
  readonly band: Band;
  readonly skyRoots: readonly Matrix[];
  readonly skyRoot: IsotropicOperator;
  /** N^(-1/2) mask data */
  whiten(data: Field): HarmonicField;
  at(latents: HarmonicField): BoundModel;
  /** Passes through G or its transpose so far; a gradient counts as one. */
  readonly counter: { calls: number };
}

/** The multipole in use that is closest to l. */
export const nearestUsed = ({ lmin, lmax }: Observation, l: number): number =>
  Math.min(Math.max(l, Math.ceil(lmin)), Math.floor(lmax));

/** Roughly the power that lensing moves into each component, (5 uK-arcmin)² at low l. Only for conditioning. */
export const lensingLeakage = (l: number): number => 2e-6 / (1 + (l / 1100) ** 3.5);

/** 1/√N_l for each component, and zero outside the multipoles used. */
function noiseWeights({ noise, lmin, lmax }: Observation, l: number): number[] {
  return noise.map((spectrum) => {
    if (l < lmin || l > lmax) return 0;
    const power = spectrum.at(l);
    if (power > 0) return 1 / Math.sqrt(power);
    throw new InputError(
      `The noise power at l = ${l} is ${power}; give positive noise at every l used.`,
    );
  });
}

/** transfer/√N_l for each component: what a unit of sky amounts to in the whitened data. */
export function responseAt(observation: Observation, l: number): number[] {
  const weights = noiseWeights(observation, l);
  if (!weights.some(Boolean)) return weights;
  const gain = observation.transfer?.at(l) ?? 1;
  return weights.map((weight) => weight * gain);
}

/** The root of the sky's spectra for each shell. The mean stands for all modes larger than the patch. */
export function skyRootsOn({ skySpectra }: SkyModel, band: Band): Matrix[] {
  const larger = range(Math.max(1, Math.sqrt((4 * Math.PI) / gridArea(band.grid)) - 1)).map(
    (i) => i + 2,
  );
  const ofMean = skySpectra(2).map((row, i) =>
    row.map((_, j) => sum(larger.map((l) => l * skySpectra(l)[i][j])) / sum(larger)),
  );
  return band.ell.map((l) =>
    spectraRoot(l < 2 ? ofMean : skySpectra(l), l, "The spectra of the sky"),
  );
}

/**
 * The MAP leaves out the large scales that the data do not see. Nothing would hold them, and it would
 * inflate them a hundredfold so that a faint tau times them could fit the noise.
 */
function seenSkyRoots(model: SkyModel, band: Band): Matrix[] {
  const roots = skyRootsOn(model, band);
  const firstSeen = roots[0].map((_, i) =>
    band.ell.findIndex(
      (l, shell) =>
        l > 0 && Math.hypot(...roots[shell][i]) * responseAt(model.observation, l)[i] > 1,
    ),
  );
  return roots.map((root, shell) =>
    root.map((row, i) => (shell < Math.max(1, firstSeen[i]) ? row.map(() => 0) : row)),
  );
}

/**
 * What keeps the error of interpolation below `fraction` of the noise, in rms. The error stays near
 * the multipole that causes it, so each is weighed by its own signal-to-noise ratio.
 */
export function accuracyFor(
  { skySpectra, observation }: SkyModel,
  band: Band,
  fraction: number,
): InterpolationAccuracy {
  const signalToNoise = (l: number) => {
    const ratios = responseAt(observation, nearestUsed(observation, l));
    return sum(skySpectra(Math.max(l, 2)).map((row, i) => row[i] * ratios[i] ** 2));
  };
  const ratios = new Map(band.ell.map((l) => [l, signalToNoise(l)]));
  const total = sum(
    band.ell.map((l, shell) => band.degreesOfFreedom[shell] * (ratios.get(l) ?? 0)),
  );
  const used = sum(band.degreesOfFreedom.filter((_, shell) => band.ell[shell] <= observation.lmax));
  return {
    spectrum: { at: (l) => ratios.get(l) ?? 0 },
    tolerance: Math.min(Math.max(fraction * Math.sqrt(used / total), 1e-6), fraction),
  };
}

/** The distortions at the given latent fields, in the order in which they act. */
export function distortionsAt(
  model: SkyModel,
  latents: HarmonicField,
  accuracy: InterpolationAccuracy,
): DistortionOperator[] {
  const fields = parts(latents);
  return model.distortions.map(({ latent, operator }) =>
    operator(fields[model.latents.indexOf(latent)], { band: latents.band, accuracy }),
  );
}

/** An error in the MAP's own model biases nothing, since data and simulations share it. */
const ERROR_OVER_NOISE = 0.03;

/** `depth` weighs each pixel of the band's grid, on top of the noise spectra. */
export function createLikelihood(model: SkyModel, band: Band, depth?: PixelField): Likelihood {
  const { observation } = model;
  const weighted = (values: (l: number) => number[]) =>
    compose(
      isotropic(
        band,
        band.ell.map((l) => diagonal(values(l))),
      ),
      ...(depth ? [mask(depth)] : []),
    );
  const weigh = weighted((l) => noiseWeights(observation, l));
  const observe = weighted((l) => responseAt(observation, l));
  const skyRoots = seenSkyRoots(model, band);
  const skyRoot = isotropic(band, skyRoots);
  const accuracy = accuracyFor(model, band, ERROR_OVER_NOISE);
  const counter = { calls: 0 };
  const counted = <Result>(pass: () => Result) => {
    counter.calls++;
    return scope(pass);
  };

  function at(latents: HarmonicField): BoundModel {
    const operators = distortionsAt(model, latents, accuracy);
    return {
      forward: (sky) =>
        counted(() => {
          const inputs: Field[] = [];
          const distorted = operators.reduce<Field>((field, operator) => {
            inputs.push(field);
            return operator.apply(field);
          }, skyRoot.apply(sky));
          return { data: toHarmonics(observe.apply(distorted), band), inputs };
        }),
      reverse: (residual) =>
        counted(() => {
          const cotangents: Field[] = [];
          const undistorted = operators.reduceRight((field, operator) => {
            cotangents.unshift(field);
            return operator.adjoint(field);
          }, observe.adjoint(residual));
          return { sky: skyRoot.adjoint(undistorted), cotangents };
        }),
      latentGradient: (inputs, cotangents) =>
        counted(() => {
          const gradients = model.latents.map(() => zeros(band, [0]));
          operators.forEach((operator, i) => {
            const index = model.latents.indexOf(model.distortions[i].latent);
            gradients[index] = add(
              gradients[index],
              toHarmonics(operator.gradient(inputs[i], cotangents[i]), band),
            );
          });
          return stack(gradients);
        }),
    };
  }

  return {
    band,
    skyRoots,
    skyRoot,
    at,
    counter,
    whiten: (data) => scope(() => toHarmonics(weigh.apply(data), band)),
  };
}
