// The joint MAP of Bianchini & Millea, Eq. 22. The sky is maximized out at each step of L-BFGS on
// the whitened latent fields.
import type { Matrix } from "@cmb/core";
import {
  add,
  Band,
  dot,
  fastGrid,
  gridArea,
  nyquistMultipole,
  parts,
  scope,
  subtract,
  whiteNoise,
  zeros,
} from "@cmb/fields";
import type { Field, HarmonicField } from "@cmb/fields";
import type { Vector } from "@cmb/muse";
import { isotropic } from "@cmb/operators";
import { latentRoots } from "./latent-prior.ts";
import { minimize } from "./lbfgs.ts";
import type { Evaluation } from "./lbfgs.ts";
import { createLikelihood } from "./likelihood.ts";
import { lazy, rememberLast } from "./memo.ts";
import { isUneven } from "./model.ts";
import type { SkyModel } from "./model.ts";
import { smoothedPower } from "./rings.ts";
import { createSkySolver } from "./sky-solver.ts";
import type { SkyStart } from "./sky-solver.ts";
import { inverseOnePlus } from "./small-matrices.ts";

export interface JointMap {
  /** The sky before any distortion. */
  readonly sky: HarmonicField;
  readonly latents: Readonly<Record<string, HarmonicField>>;
  /** Up to a constant. */
  readonly logPosterior: number;
  /** The log posterior predicted to remain. */
  readonly gain: number;
  readonly iterations: number;
  /** Passes through the forward model, its adjoint or its gradient. */
  readonly operatorCalls: number;
  /** @internal The solver's own variables, for the score and for a warm start. */
  readonly whitened: SkyStart & { readonly latents: HarmonicField };
}

export interface MapOptions {
  /** The MAP of similar data. */
  readonly start?: JointMap;
  /** Stop when this much log posterior remains. By default 0.1, which fixes kappa to 1%, or more on large maps. */
  readonly targetGain?: number;
}

export interface MapSolver {
  readonly band: Band;
  solve(data: Field, theta: Vector, options?: MapOptions): JointMap;
  /** For each shell, the root of the prior and the approximate posterior covariance of the whitened latents. */
  priorAt(theta: Vector): {
    readonly roots: readonly Matrix[];
    readonly posteriorCovariance: readonly Matrix[];
  };
}

/** Lensing brings little of the sky from further above lmax than this. */
const BAND_MARGIN = 500;
/** The paper's patch, 512 pixels of 2 arcmin a side, in steradians. */
const REFERENCE_AREA = 0.0887;
const INNER_FRACTION = 0.01;

/** Without a mask only the data's modes matter, so the solver takes the coarsest grid that holds them. */
function solverBand({ grid, observation }: SkyModel): Band {
  const lmax = Math.min(observation.lmax + BAND_MARGIN, nyquistMultipole(grid));
  return new Band(isUneven(observation) ? grid : fastGrid(grid, lmax - 1), lmax);
}

export function createMapSolver(model: SkyModel): MapSolver {
  const band = solverBand(model);
  const latentSpins = model.latents.map(() => 0 as const);
  const solverFor = (subject: SkyModel) => {
    const likelihood = createLikelihood(subject, band);
    return { likelihood, skySolver: createSkySolver(likelihood, subject.observation) };
  };
  const main = lazy(() => solverFor(model));

  // The power of the likelihood's gradient at the truth is its curvature, whatever the operators.
  const pilotGradient = lazy(() => {
    const even = {
      ...model,
      observation: { ...model.observation, mask: undefined, depth: undefined },
    };
    const { likelihood, skySolver } = isUneven(model.observation) ? solverFor(even) : main();
    return scope(() => {
      const undistorted = likelihood.at(zeros(band, latentSpins));
      const [sky, noise] = ["sky", "noise"].map((name) =>
        whiteNoise(band, model.spins, ["pilot", name]),
      );
      const data = add(undistorted.forward(sky).data, noise);
      const { fit } = skySolver.solve(undistorted, data, undefined, 1e-3 * dot(noise, noise));
      return undistorted.latentGradient(fit.inputs, fit.cotangents);
    });
  });

  const priorAt = rememberLast((theta: Vector) => {
    const roots = latentRoots(model, band, theta);
    const root = isotropic(band, roots);
    const posteriorCovariance = smoothedPower(root.adjoint(pilotGradient())).map(inverseOnePlus);
    return {
      roots,
      root,
      posteriorCovariance,
      preconditioner: isotropic(band, posteriorCovariance),
    };
  });

  function solve(
    observed: Field,
    theta: Vector,
    {
      start,
      targetGain = 0.1 * Math.max(1, gridArea(model.grid) / REFERENCE_AREA),
    }: MapOptions = {},
  ): JointMap {
    const { likelihood, skySolver } = main();
    const callsBefore = likelihood.counter.calls;
    const { root, preconditioner } = priorAt(theta);
    const data = likelihood.whiten(observed);

    const evaluate = (
      position: HarmonicField,
      previous: SkyStart | undefined,
      gain: number,
    ): Evaluation & SkyStart =>
      scope(() => {
        const bound = likelihood.at(root.apply(position));
        const { fit, chiSquared } = skySolver.solve(
          bound,
          data,
          previous,
          INNER_FRACTION * Math.max(gain, targetGain),
        );
        const gradient = subtract(
          position,
          root.adjoint(bound.latentGradient(fit.inputs, fit.cotangents)),
        );
        return {
          position,
          gradient,
          value: (chiSquared + dot(position, position)) / 2,
          sky: fit.sky,
          residual: fit.residual,
        };
      });

    const degrees = band.degreesOfFreedom.reduce((a, b) => a + b);
    const first = evaluate(
      start?.whitened.latents ?? zeros(band, latentSpins),
      start?.whitened,
      start ? 10 : degrees * 0.1,
    );
    const { last, nextStep, gain, iterations } = minimize<Evaluation & SkyStart>({
      first,
      evaluate,
      targetGain,
      precondition: (field) => preconditioner.apply(field),
    });
    // The next step is free, and is exact for a field that the data barely feel.
    const latents = add(last.position, nextStep);
    const fields = parts(root.apply(latents));
    return {
      sky: likelihood.skyRoot.apply(last.sky),
      latents: Object.fromEntries(model.latents.map((name, i) => [name, fields[i]])),
      logPosterior: -last.value,
      gain,
      iterations,
      operatorCalls: likelihood.counter.calls - callsBefore,
      whitened: { latents, sky: last.sky, residual: last.residual },
    };
  }

  return { band, priorAt, solve: (...parameters) => scope(() => solve(...parameters)) };
}
