import { mapPixels, multiply, toHarmonics, toPixels } from "@cmb/fields";
import type { Band, PixelField } from "@cmb/fields";
import { compose, mask } from "@cmb/operators";
import type { Operator } from "@cmb/operators";
import type { Observation } from "./model.ts";

/** The weight of each pixel: the mask times the inverse of the noise's relative amplitude. */
export function pixelWeights({ mask: coverage, depth }: Observation): Operator {
  const weights =
    coverage && depth ? multiply(coverage, depth.weight) : (coverage ?? depth?.weight);
  return weights ? mask(weights) : compose();
}

/** The inner solver slows in proportion to the ratio of these. */
const DEPTH_WEIGHTS = { least: 0.3, most: 3 };

/** Moderate changes of depth are weights in the likelihood; holes and far shallower parts are filled in. */
export function splitWeights(
  { mask: coverage, depth }: Observation,
  band: Band,
): { filling?: PixelField; depth?: PixelField } {
  if (!depth) return { filling: coverage };
  const { least, most } = DEPTH_WEIGHTS;
  const shallows = mapPixels(depth.weight, (weight) => Math.min(1, weight / least));
  return {
    filling: coverage ? multiply(coverage, shallows) : shallows,
    depth: toPixels(
      toHarmonics(
        mapPixels(depth.weight, (weight) => Math.min(Math.max(weight, least), most)),
        band,
      ),
    ),
  };
}
