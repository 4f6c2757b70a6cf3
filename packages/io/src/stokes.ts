import { InputError, range } from "@cmb/core";
import { numeric, word } from "./fits.ts";
import type { MapImage } from "./map-images.ts";
import { quoted } from "./text.ts";

export type Stokes = "T" | "Q" | "U";

/** In the order of the FITS STOKES axis, which counts from 1. */
export const STOKES: readonly Stokes[] = ["T", "Q", "U"];

export interface StokesPlane {
  readonly name: Stokes;
  readonly image: MapImage;
  readonly index: number;
}

const stokesAxis = ({ header, shape }: MapImage) =>
  range(shape.length + 1).find((axis) => axis > 2 && word(header, `CTYPE${axis}`) === "STOKES");

function nameOf({ header }: MapImage): Stokes | undefined {
  const name = word(header, "EXTNAME").replace(/STOKES|POLARI[SZ]ATION|MAP|[\s_-]/g, "");
  return /^(I|TEMP|TEMPERATURE|INTENSITY)$/.test(name) ? "T" : STOKES.find((each) => each === name);
}

/** What each plane of an image says that it is, or implies by their number. */
function planeNames(image: MapImage): (Stokes | undefined)[] {
  const { header, shape, planeCount } = image;
  const axis = stokesAxis(image);
  if (axis && shape[shape.length - axis] === planeCount) {
    const [pixel, value, step] = ["CRPIX", "CRVAL", "CDELT"].map((key) =>
      numeric(header, key + axis, 1),
    );
    return range(planeCount).map((index) => STOKES[value + (index + 1 - pixel) * step - 1]);
  }
  if (planeCount === 1) return [nameOf(image)];
  const type = word(header, `CTYPE${shape.length - shape.indexOf(planeCount)}`);
  if (planeCount <= 3 && !/^(FREQ|WAVE|TIME|V[A-Z]{3})/.test(type))
    return STOKES.slice(-planeCount);
  throw new InputError(
    `The map has ${planeCount} planes${type && ` along ${quoted(type)}`}; give T alone, Q and U, or T, Q and U.`,
  );
}

/** Finds T, Q and U among a file's images. Others, such as weights, are passed over. */
export function stokesPlanes(images: readonly MapImage[]): StokesPlane[] {
  const isUnnamed = (image: MapImage) => ["", "PRIMARY"].includes(word(image.header, "EXTNAME"));
  // After the first image, a cube is as likely to hold the weights as the sky.
  const candidates = images.filter((image, i) => i === 0 || image.planeCount === 1);
  const planes = candidates.flatMap((image) =>
    planeNames(image).flatMap((name, index) => (name ? [{ name, image, index }] : [])),
  );
  const [first, ...others] = images;
  const isTemperature =
    !planes.some(({ name, image }) => name === "T" || image === first) &&
    first.planeCount === 1 &&
    (others.length === 0 || (isUnnamed(first) && !others.some(isUnnamed)));
  if (isTemperature) planes.unshift({ name: "T", image: first, index: 0 });
  const found = planes.map(({ name }) => name).sort();
  if (["T", "QU", "QTU"].includes(found.join(""))) return planes;
  throw new InputError(
    `The file's ${images.length} image(s) hold ${found.join(", ") || "nothing named T, Q or U"}; give T alone, Q and U, or all three, as one cube or as extensions with those names.`,
  );
}

/** The sign that gives U the COSMO convention. As in pixell, a bare STOKES axis implies IAU. */
export function signOfU(image: MapImage): number {
  const convention = word(image.header, "POLCCONV") || word(image.header, "POLCONV");
  if (convention === "") return stokesAxis(image) ? -1 : 1;
  if (convention === "IAU") return -1;
  if (convention === "COSMO" || convention === "HEALPIX") return 1;
  throw new InputError(`POLCCONV is ${quoted(convention)}; set it to COSMO or IAU.`);
}
