import { exponential, multiply, realProduct, scope } from "@cmb/fields";
import type { Field } from "@cmb/fields";
import type { Distortion } from "./operator.ts";

const MINUS_ONE = { re: -1, im: 0 };

/** exp(-tau(x)) f(x): Bianchini & Millea, Eq. 8. */
export const screening: Distortion = (tau) => {
  const transmission = exponential(tau, MINUS_ONE);
  const apply = (field: Field) => multiply(field, transmission);
  return {
    apply,
    adjoint: apply,
    gradient: (input, cotangent) => scope(() => realProduct(cotangent, apply(input), MINUS_ONE)),
  };
};
