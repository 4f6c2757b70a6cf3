import { InputError } from "@cmb/core";
import {
  ARCMIN,
  combine,
  length,
  type MapGeometry,
  pixelSizeArcmin,
  reversedAxes,
} from "./geometry.ts";
import { reorder } from "./orientation.ts";
import { parseWcs, type Vector } from "./wcs.ts";

const TOLERANCE_PIXELS = 0.05;

/** Where the corners are on the sky, in our order of axes, if the file tells. */
function corners(geometry: MapGeometry): Vector[] | undefined {
  const direction = parseWcs(geometry.wcs)?.direction;
  const reversed = reversedAxes(geometry);
  const [ys, xs] = [geometry.ny, geometry.nx].map((n, axis) =>
    reversed[axis] ? [n - 1, 0] : [0, n - 1],
  );
  return direction && ys.flatMap((y) => xs.map((x) => direction(y, x)));
}

/**
 * Puts a plane of `other` into the order of the map's file, in place, and refuses it if its pixels
 * are not the map's. Unless both are placed on the sky, their pixels pair by index.
 */
export function align(
  what: string,
  values: Float32Array,
  other: MapGeometry,
  map: MapGeometry,
): Float32Array {
  const refuse = (fault: string) =>
    new InputError(`${what} ${fault}; cut or reproject it to the map's geometry.`);
  if (other.ny !== map.ny || other.nx !== map.nx) {
    throw refuse(`has ${other.ny} x ${other.nx} pixels but the map has ${map.ny} x ${map.nx}`);
  }
  const [theirs, ours, pixelArcmin] = [corners(other), corners(map), pixelSizeArcmin(map)];
  if (!theirs || !ours || !pixelArcmin || other.wcs === map.wcs) return values;
  const frames = [other, map].map(({ wcs }) => String(wcs.CTYPE1).slice(0, 4));
  if (frames[0] !== frames[1]) throw refuse("is in other coordinates than the map");
  const gaps = ours.map((point, i) => length(combine(point, 1, theirs[i], -1)));
  const offset = Math.max(...gaps) / ARCMIN / Math.min(...pixelArcmin);
  if (offset > TOLERANCE_PIXELS) throw refuse(`lies up to ${offset.toFixed(1)} pixels off the map`);
  return reorder(reorder(values, other), map);
}
