// Simulated and reconstructed skies, as plain arrays.
import { InputError, range } from "@cmb/core";
import { binnedPower, negativeLaplacian, scale, scope } from "@cmb/fields";
import type { Field, GridShape, HarmonicField } from "@cmb/fields";
import { simulateMap } from "@cmb/posterior";
import { misfitBefore } from "./fit-check.ts";
import { checkedGrid, createAnalysis, STOKES } from "./model.ts";
import type { Specification } from "./model.ts";
import { observe } from "./observed.ts";
import type { MapSpecification } from "./observed.ts";
import { componentsOf } from "./patch.ts";
import type { ObservedMap, StokesMaps } from "./patch.ts";
import { byName } from "./results.ts";
import type { ByName } from "./results.ts";
import type { Extension, Fields } from "./settings.ts";

export interface SkyMaps {
  /** Before lensing and screening. */
  readonly unlensed: StokesMaps;
  /** phi in radians squared, kappa = -∇²phi / 2, and tau less its mean; then any extension's field. */
  readonly latents: ByName<Float32Array>;
}

type Crop = (field: Field) => Float32Array[];

const stokesMaps = (fields: Fields, planes: readonly Float32Array[]): StokesMaps =>
  Object.fromEntries(STOKES[fields].map((name, i) => [name, planes[i]]));

const withKappa = ({ phi, ...others }: ByName<HarmonicField>): ByName<HarmonicField> => ({
  phi,
  kappa: scale(negativeLaplacian(phi), 0.5),
  ...others,
});

const mapValues = <From, To>(record: ByName<From>, convert: (value: From) => To): ByName<To> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value)]));

const skyMaps = (
  fields: Fields,
  sky: Field,
  latents: ByName<HarmonicField>,
  crop: Crop,
): SkyMaps => ({
  unlensed: stokesMaps(fields, crop(sky)),
  latents: mapValues(latents, (field) => crop(field)[0]),
});

export interface SimulatedSky extends SkyMaps {
  /** After lensing and screening, before the instrument. */
  readonly lensed: StokesMaps;
  readonly data: StokesMaps;
  /** The parameters' true values. */
  readonly values: ByName<number>;
}

/** One periodic sky, and what the instrument makes of it. */
export function simulateSky(
  specification: Specification & { readonly grid: GridShape; readonly seed: number },
  extensions?: readonly Extension[],
): SimulatedSky {
  const grid = checkedGrid(specification.grid);
  const { skyModel, parameters, theta } = createAnalysis(specification, { grid }, extensions);
  const { fields } = specification.model;
  const crop = (field: Field) => componentsOf(field, grid);
  return scope(() => {
    const { sky, latents, distorted, data } = simulateMap(skyModel, theta, [
      specification.seed,
      "sky",
    ]);
    return {
      ...skyMaps(fields, sky, withKappa(latents), crop),
      lensed: stokesMaps(fields, crop(distorted)),
      data: stokesMaps(fields, crop(data)),
      values: byName(parameters, theta),
    };
  });
}

/** Raw C_l in bins, of a MAP map and of its prior. A MAP lacks the power that noise hides. */
export interface MapSpectrum {
  readonly ell: readonly number[];
  readonly power: readonly number[];
  readonly prior: readonly number[];
}

export interface Reconstruction extends SkyMaps {
  /** Keyed TT, EE and BB for the unlensed sky, and kappa, tau and so on for the others. */
  readonly spectra: ByName<MapSpectrum>;
  /** A solver that did not converge is an error instead. */
  readonly converged: true;
  readonly iterations: number;
  readonly operatorCalls: number;
  readonly logPosterior: number;
  readonly solveSeconds: number;
  /** Set if the map's power differs from the model's, which leaves the MAP poorly weighted. */
  readonly warning?: string;
}

const SPECTRUM_BINS = 24;

/** The joint MAP of a map, with the priors at the parameters' values. */
export function reconstruct(
  specification: MapSpecification,
  map: ObservedMap,
  extensions?: readonly Extension[],
): Reconstruction {
  const observed = observe(specification, map, extensions);
  const { skyModel, posterior, data, theta, crop } = observed;
  const misfit = misfitBefore(observed, theta);
  if (misfit?.cause === "units" || misfit?.cause === "polarization")
    throw new InputError(misfit.message);

  return scope(() => {
    const started = performance.now();
    const { sky, latents, iterations, operatorCalls, logPosterior } = posterior.jointMap(
      data,
      theta,
    );
    const solveSeconds = (performance.now() - started) / 1000;

    const { lmax } = skyModel.observation;
    const edges = range(SPECTRUM_BINS + 1).map((i) => 2 + (lmax - 1) * (i / SPECTRUM_BINS) ** 1.5);
    // The padding holds no signal to speak of.
    const coverage = (map.ny * map.nx) / (skyModel.grid.ny * skyModel.grid.nx);
    const spectrum = (
      field: HarmonicField,
      i: number,
      prior: (l: number) => number,
    ): MapSpectrum => {
      const bins = binnedPower(field, field, edges);
      return {
        ell: bins.map(({ ell }) => ell),
        power: bins.map(({ power }) => power[i][i] / coverage),
        prior: bins.map(({ ell }) => prior(ell)),
      };
    };
    const fields = withKappa(latents);
    const priorAt = skyModel.latentSpectra(theta);
    const spectra = Object.fromEntries([
      ...observed.components.map(
        (name, i) => [name + name, spectrum(sky, i, (l) => skyModel.skySpectra(l)[i][i])] as const,
      ),
      ["kappa", spectrum(fields.kappa, 0, (l) => (l ** 4 / 4) * priorAt(l)[0][0])] as const,
      ...skyModel.latents
        .slice(1)
        .map(
          (name, i) => [name, spectrum(fields[name], 0, (l) => priorAt(l)[i + 1][i + 1])] as const,
        ),
    ]);
    const maps = skyMaps(specification.model.fields, sky, fields, crop);
    return {
      ...maps,
      spectra,
      converged: true,
      iterations,
      operatorCalls,
      logPosterior,
      solveSeconds,
      warning: misfit?.message,
    };
  });
}
