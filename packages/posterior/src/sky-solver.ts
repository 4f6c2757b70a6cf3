// The inner problem: the best sky w at fixed latent fields, by preconditioned conjugate gradients.
// It has two forms, each well conditioned where the other is not:
//   for the sky,       (1 + GᵀG) w = Gᵀ y;
//   for the residual,  (1 + G Gᵀ) r = y,  with w = Gᵀ r.
import { ConvergenceError, transpose } from "@cmb/core";
import { add, dot, iterate, scale, subtract, zeros } from "@cmb/fields";
import type { Field, HarmonicField } from "@cmb/fields";
import { isotropic } from "@cmb/operators";
import type { IsotropicOperator } from "@cmb/operators";
import { responseAt } from "./likelihood.ts";
import type { BoundModel, Likelihood, Trace } from "./likelihood.ts";
import { gram, inverseOnePlus } from "./small-matrices.ts";
import type { Observation } from "./model.ts";

/** A point of the inner problem, with what the gradient in the latent fields needs. */
export interface SkyFit {
  readonly sky: HarmonicField;
  readonly residual: HarmonicField;
  readonly inputs: Trace;
  readonly cotangents: Trace;
  /** The residual of the linear system. */
  readonly imbalance: HarmonicField;
}

export type SkyStart = Pick<SkyFit, "sky" | "residual">;

export interface SkySolver {
  /** Stops when the log posterior that remains to be gained is about `tolerance`. */
  solve(
    model: BoundModel,
    data: HarmonicField,
    start: SkyStart | undefined,
    tolerance: number,
  ): { fit: SkyFit; chiSquared: number };
}

const MAX_ITERATIONS = 2000;

interface Form {
  /** Every member is linear in the unknown and the data together. */
  fitAt(model: BoundModel, unknown: HarmonicField, data?: HarmonicField): SkyFit;
  readonly unknown: keyof SkyStart;
  readonly preconditioner: IsotropicOperator;
  chiSquared(fit: SkyFit, data: HarmonicField): number;
}

const from = (data: HarmonicField | undefined, field: HarmonicField) =>
  data ? subtract(data, field) : scale(field, -1);

function skyForm({ band, skyRoots }: Likelihood, observation: Observation): Form {
  // Shear moves power across a sharp edge in l by a few percent, and the preconditioner follows it.
  const width = 0.04;
  const shifts = [-1.6, -0.9, -0.4, 0, 0.4, 0.9, 1.6].map((x) => 1 + width * x);
  const response = (l: number) => {
    const shifted = shifts.map((shift) => responseAt(observation, Math.round(l * shift)));
    return shifted[0].map((_, i) =>
      Math.sqrt(shifted.reduce((total, row) => total + row[i] ** 2, 0) / shifts.length),
    );
  };
  return {
    unknown: "sky",
    preconditioner: isotropic(
      band,
      band.ell.map((l, shell) => {
        const weights = response(l);
        return inverseOnePlusGram(
          skyRoots[shell].map((row, i) => row.map((value) => value * weights[i])),
        );
      }),
    ),
    fitAt(model, sky, data) {
      const { data: predicted, inputs } = model.forward(sky);
      const residual = from(data, predicted);
      const { sky: pull, cotangents } = model.reverse(residual);
      return { sky, residual, inputs, cotangents, imbalance: subtract(pull, sky) };
    },
    chiSquared: ({ sky, residual }) => dot(sky, sky) + dot(residual, residual),
  };
}

function residualForm({ band, skyRoots }: Likelihood, observation: Observation): Form {
  return {
    unknown: "residual",
    preconditioner: isotropic(
      band,
      band.ell.map((l, shell) => {
        const weights = responseAt(observation, l);
        return inverseOnePlusGram(
          transpose(skyRoots[shell].map((row, i) => row.map((value) => value * weights[i]))),
        );
      }),
    ),
    fitAt(model, residual, data) {
      const { sky, cotangents } = model.reverse(residual);
      const { data: predicted, inputs } = model.forward(sky);
      return { sky, residual, inputs, cotangents, imbalance: from(data, add(predicted, residual)) };
    },
    chiSquared: ({ residual, imbalance }, data) => dot(residual, data) + dot(residual, imbalance),
  };
}

function advance(fit: SkyFit, change: SkyFit, step: number): SkyFit {
  const moved = (fields: Trace, changes: Trace): Field[] =>
    fields.map((field, i) => add(field, changes[i], step));
  return {
    sky: add(fit.sky, change.sky, step),
    residual: add(fit.residual, change.residual, step),
    imbalance: add(fit.imbalance, change.imbalance, step),
    inputs: moved(fit.inputs, change.inputs),
    cotangents: moved(fit.cotangents, change.cotangents),
  };
}

const inverseOnePlusGram = (m: readonly (readonly number[])[]) => inverseOnePlus(gram(m));
export function createSkySolver(likelihood: Likelihood, observation: Observation): SkySolver {
  const form = (observation.noise.length === 1 ? residualForm : skyForm)(likelihood, observation);
  return {
    solve(model, data, start, tolerance) {
      const first = form.fitAt(model, start?.[form.unknown] ?? zeros(data.band, data.spins), data);
      const direction = form.preconditioner.apply(first.imbalance);
      const { fit, size, iterations } = iterate(
        { fit: first, direction, size: dot(direction, first.imbalance), iterations: 0 },
        ({ size }) => size / 2 <= tolerance,
        ({ fit, direction, size, iterations }) => {
          if (iterations === MAX_ITERATIONS || Number.isNaN(size)) {
            throw new ConvergenceError(
              `The unlensed sky was not found in ${iterations} iterations; the noise may be too low for float32.`,
            );
          }
          const change = form.fitAt(model, direction);
          const next = advance(fit, change, -size / dot(direction, change.imbalance));
          const preconditioned = form.preconditioner.apply(next.imbalance);
          const nextSize = dot(preconditioned, next.imbalance);
          return {
            fit: next,
            direction: add(preconditioned, direction, nextSize / size),
            size: nextSize,
            iterations: iterations + 1,
          };
        },
      );
      return {
        fit,
        chiSquared: form.chiSquared(fit, data) + (form.unknown === "sky" ? -size : size),
      };
    },
  };
}
