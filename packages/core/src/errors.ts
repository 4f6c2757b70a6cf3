/** The caller's input is at fault. The message is one line that names the value and the remedy. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** An iterative method stopped short of its tolerance, so it has no answer to give. */
export class ConvergenceError extends Error {
  override readonly name = "ConvergenceError";
}

export interface Bounds {
  /** Inclusive. */
  readonly min?: number;
  /** Exclusive. */
  readonly above?: number;
  /** Inclusive. */
  readonly max?: number;
  readonly integer?: boolean;
}

/** Returns `value` if it is finite and within `bounds`; otherwise throws an error about `what`. */
export function checkNumber(what: string, value: number, bounds: Bounds = {}): number {
  const { min = -Infinity, above = -Infinity, max = Infinity, integer = false } = bounds;
  const isNumber = integer ? Number.isInteger(value) : Number.isFinite(value);
  if (isNumber && value >= min && value > above && value <= max) return value;
  const limits = [
    min > -Infinity && ` at least ${min}`,
    above > -Infinity && ` above ${above}`,
    max < Infinity && ` at most ${max}`,
  ].filter(Boolean);
  const kind = integer ? "a whole number" : "a finite number";
  throw new InputError(
    `${what} is ${value}; give ${kind}${limits.length > 0 ? "," : ""}${limits.join(" and")}.`,
  );
}

/** Reads a decimal number and nothing else: no units, hexadecimal or empty text. */
export function parseNumber(text: string, label: string, bounds: Bounds = {}): number {
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim())) {
    throw new InputError(`${label} is ${JSON.stringify(text)}; give a number, such as 3 or 0.5.`);
  }
  return checkNumber(label, Number(text), bounds);
}
