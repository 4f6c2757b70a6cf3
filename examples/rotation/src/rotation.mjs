// @ts-check
// Anisotropic rotation of the plane of polarization, as cosmic birefringence would cause.

/** l (l + 1) C_l / 2 pi of the angle, in radians squared, at A_alphaalpha = 1. */
const POWER_RAD2 = 1e-5;
const TWO_I = { re: 0, im: 2 };

/**
 * @param {{ fields: typeof import("@cmb/fields") }} toolkit
 * @returns {import("@cmb/analysis").Extension}
 */
export default function rotation({ fields }) {
  const { exponential, multiply, parts, realProduct, scale, stack, toPixels } = fields;

  /** @typedef {import("@cmb/fields").PixelField} PixelField */
  /**
   * Changes Q + iU and, unless told otherwise, leaves T as it is.
   * @param {import("@cmb/fields").Field} field
   * @param {(part: PixelField) => PixelField} polarization
   * @param {(part: PixelField) => PixelField} temperature
   */
  const bySpin = (field, polarization, temperature = (part) => part) =>
    stack(parts(toPixels(field)).map((part) => (part.spins[0] ? polarization : temperature)(part)));

  return {
    latent: "alpha",
    spectrum: { at: (l) => (2 * Math.PI * POWER_RAD2) / (l * (l + 1)) },
    operator(alpha) {
      const phase = exponential(alpha, TWO_I);
      /** @param {PixelField} part */
      const turn = (part) => multiply(part, phase);
      return {
        apply: (field) => bySpin(field, turn),
        adjoint: (field) => bySpin(field, (part) => multiply(part, phase, { conjugate: true })),
        // The output changes with alpha by 2i exp(2i alpha) (Q + iU), and not at all in T.
        gradient(input, cotangent) {
          const turned = bySpin(input, turn, (part) => scale(part, 0));
          return realProduct(cotangent, turned, TWO_I);
        },
      };
    },
  };
}
