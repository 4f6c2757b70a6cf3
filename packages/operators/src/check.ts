// The tests that any operator must pass before a model can rely on it.
import { InputError } from "@cmb/core";
import {
  add,
  dot,
  inBasisOf,
  norm,
  scope,
  scramblePhases,
  subtract,
  toHarmonics,
  toPixels,
} from "@cmb/fields";
import type { Field, HarmonicField } from "@cmb/fields";
import type { Distortion, Operator } from "./operator.ts";

export interface OperatorErrors {
  /** The relative gap between dot(g, A f) and dot(adjoint(g), f). */
  readonly adjoint: number;
  /** The relative gap between the gradient and a central difference; for a distortion only. */
  readonly gradient?: number;
}

/** float32 rounds each side by about 1e-7; a wrong adjoint misses by far more than this. */
const ADJOINT_TOLERANCE = 1e-5;
/** A step of 1% of the latent field leaves 1e-4 of truncation and about as much of rounding. */
const RELATIVE_STEP = 0.01;
const GRADIENT_TOLERANCE = 5e-3;

const overlap = (x: Field, y: Field) => dot(x, inBasisOf(x, y));

function adjointError(operator: Operator, input: HarmonicField): number {
  // A cotangent close to the output keeps the products large, so that a wrong factor shows.
  const output = operator.apply(input);
  const other = inBasisOf(
    output,
    operator.apply(scramblePhases(input, ["checkOperator", "input"])),
  );
  const cotangent = add(output, other);
  const gap = dot(cotangent, output) - overlap(input, operator.adjoint(cotangent));
  return gap === 0 ? 0 : Math.abs(gap) / (norm(cotangent) * norm(output));
}

function gradientError(
  distortion: Distortion,
  input: HarmonicField,
  latent: HarmonicField,
): number {
  const direction = scramblePhases(latent, ["checkOperator", "latent"]);
  const outputAt = (step: number) =>
    toPixels(distortion(add(latent, direction, step)).apply(input));
  const change = subtract(outputAt(RELATIVE_STEP), outputAt(-RELATIVE_STEP));
  const predicted =
    2 * RELATIVE_STEP * overlap(direction, distortion(latent).gradient(input, change));
  return Math.abs(predicted / dot(change, change) - 1);
}

function demand(what: string, error: number, tolerance: number, remedy: string): number {
  if (error <= tolerance) return error;
  throw new InputError(
    `The operator's ${what} is off by ${error.toPrecision(2)}, above ${tolerance}; ${remedy}.`,
  );
}

/**
 * Runs the adjoint test and, for a distortion, the finite-difference test of its gradient, on
 * fields like those it will meet. Throws if either fails.
 */
export function checkOperator(operator: Operator, samples: { input: Field }): OperatorErrors;
export function checkOperator(
  distortion: Distortion,
  samples: { input: Field; latent: Field },
): OperatorErrors;
export function checkOperator(
  subject: Operator | Distortion,
  samples: { input: Field; latent?: Field },
): OperatorErrors {
  return scope(() => {
    const input = toHarmonics(samples.input);
    const checkAdjoint = (operator: Operator) =>
      demand(
        "adjoint",
        adjointError(operator, input),
        ADJOINT_TOLERANCE,
        "it must be the transpose of apply",
      );
    if (typeof subject !== "function") return { adjoint: checkAdjoint(subject) };
    if (!samples.latent)
      throw new InputError("A distortion is checked at a latent field; give one as `latent`.");
    const latent = toHarmonics(samples.latent);
    return {
      adjoint: checkAdjoint(subject(latent)),
      gradient: demand(
        "gradient",
        gradientError(subject, input, latent),
        GRADIENT_TOLERANCE,
        "it must be the derivative of dot(cotangent, apply(input)) in the latent field",
      ),
    };
  });
}
