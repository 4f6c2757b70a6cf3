import { InputError } from "@cmb/core";
import { align } from "./alignment.ts";
import type { Header } from "./fits.ts";
import { type MapGeometry, pixelSizeArcmin } from "./geometry.ts";
import { type MapImage, mapImages } from "./map-images.ts";
import { reorder, turnPolarization } from "./orientation.ts";
import { signOfU, type Stokes, stokesPlanes } from "./stokes.ts";
import { quoted } from "./text.ts";

export interface SkyMap {
  readonly ny: number;
  readonly nx: number;
  /** The true size at the centre of the patch; undefined if the file does not tell. */
  readonly pixelArcmin: readonly [y: number, x: number] | undefined;
  /**
   * T, or Q and U, or all three, in uK, with NaN in holes. Row-major [y, x], with Dec rising with
   * y and RA falling with x. Q and U refer to the y axis, and U has the COSMO sign.
   */
  readonly components: { readonly [name in Stokes]?: Float32Array };
  /** The file's unit in uK; undefined if it names none, in which case uK was assumed. */
  readonly fileUnitMicrokelvin: number | undefined;
  readonly geometry: MapGeometry;
}

const KELVIN = /^(|m|milli|u|mu|µ|μ|micro)k(?:elvins?)?(?:cmb|thermo(?:dynamic)?)?$/;
const unitText = (header: Header) =>
  String(header.BUNIT ?? "")
    .toLowerCase()
    .replace(/[\s_,.$\\{}()[\]^*]|-(?!\d)/g, "");

function microkelvin(unit: string): number | undefined {
  const prefix = KELVIN.exec(unit)?.[1];
  return prefix === undefined
    ? undefined
    : prefix === ""
      ? 1e6
      : /^m(illi)?$/.test(prefix)
        ? 1e3
        : 1;
}

function mapUnit({ header }: MapImage): number | undefined {
  const unit = microkelvin(unitText(header));
  if (unit !== undefined || unitText(header) === "") return unit;
  throw new InputError(
    `BUNIT is ${quoted(String(header.BUNIT))}; convert the map to CMB temperature, in K, mK or uK.`,
  );
}

/**
 * Reads a FITS or .npy map into our convention. Follow it with `checkFlatness`. With `flat`, the
 * map is taken to be simulated on a plane, whatever its header says.
 */
export function readSkyMap(bytes: Uint8Array, { flat = false }: { flat?: boolean } = {}): SkyMap {
  const planes = stokesPlanes(mapImages(bytes));
  const first = planes[0].image;
  const geometry = { ...first.geometry, isFlat: flat || first.geometry.isFlat };
  const pixelArcmin = pixelSizeArcmin(geometry);
  const fileUnitMicrokelvin = planes.map(({ image }) => mapUnit(image)).find(Boolean);
  const components: { [name in Stokes]?: Float32Array } = {};
  for (const { name, image, index } of planes) {
    const factor =
      (mapUnit(image) ?? fileUnitMicrokelvin ?? 1) * (name === "U" ? signOfU(image) : 1);
    components[name] = align(
      `The ${name} image`,
      image.plane(index, factor),
      image.geometry,
      geometry,
    );
  }
  const { Q, U } = components;
  if (Q && U) turnPolarization(Q, U, geometry, "grid");
  for (const values of Object.values(components)) reorder(values, geometry);
  return {
    ny: geometry.ny,
    nx: geometry.nx,
    pixelArcmin,
    components,
    fileUnitMicrokelvin,
    geometry,
  };
}

function singleImage(what: string, bytes: Uint8Array, which = "a single one"): MapImage {
  const images = mapImages(bytes);
  const count = images.reduce((total, { planeCount }) => total + planeCount, 0);
  if (count === 1) return images[0];
  throw new InputError(`${what} has ${count} planes; give ${which}, of shape [y, x].`);
}

/** Reads one plane, such as kappa, in the file's own unit and our order of pixels. */
export function readPlane(bytes: Uint8Array): { values: Float32Array; geometry: MapGeometry } {
  const image = singleImage("The file", bytes);
  return { values: reorder(image.plane(0, 1), image.geometry), geometry: image.geometry };
}

/** Weights on the pixels of `map`, between 0 and `largest`. A hole has none. */
function weights(what: string, image: MapImage, map: SkyMap, factor: number, largest: number) {
  const values = reorder(
    align(what, image.plane(0, factor), image.geometry, map.geometry),
    map.geometry,
  );
  // Tapers and reprojection leave rounding errors just past the ends of the range.
  let peak = 0;
  for (let i = 0; i < values.length; i++) if (values[i] > peak) peak = values[i];
  const slack = 1e-6 * peak;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < -slack || values[i] > largest + slack) {
      const allowed = largest === 1 ? "from 0 (left out) to 1 (kept)" : "of at least 0";
      throw new InputError(
        `${what} has the value ${Number(values[i].toPrecision(6))}; give values ${allowed}.`,
      );
    }
    values[i] = values[i] > 0 ? Math.min(values[i], largest) : 0;
  }
  if (peak === 0) throw new InputError(`${what} is 0 everywhere; make it positive on good pixels.`);
  return values;
}

/** Reads a mask of `map`: 1 keeps a pixel and 0, or NaN, leaves it out. */
export const readMask = (bytes: Uint8Array, map: SkyMap): Float32Array =>
  weights("The mask", singleImage("The mask", bytes), map, 1, 1);

/** Reads the inverse variance of each pixel of `map`, in uK^-2. */
export function readInverseVariance(bytes: Uint8Array, map: SkyMap): Float32Array {
  const what = "The inverse-variance map";
  const image = singleImage(what, bytes, `that of ${map.components.T ? "T" : "Q"} alone`);
  const text = unitText(image.header);
  const base = /^1?\/(.+)2$|^(.+)-2$/.exec(text);
  // With no unit of its own beside a map in K, it is as likely to be in K^-2 as in uK^-2.
  const isPlain = text === "" && (map.fileUnitMicrokelvin ?? 1) === 1;
  const unit = isPlain ? 1 : base && microkelvin(base[1] ?? base[2]);
  if (unit) return weights(what, image, map, unit ** -2, Infinity);
  const found = text
    ? `the unit ${quoted(String(image.header.BUNIT))}`
    : "no unit, and the map is not in uK";
  throw new InputError(`${what} has ${found}; give it as FITS with a BUNIT of uK-2, mK-2 or K-2.`);
}
