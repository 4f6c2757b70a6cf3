import { InputError } from "@cmb/core";
import { type Header, isFits, readFitsPlane, readHdus, word } from "./fits.ts";
import { type MapGeometry, MAX_MAP_SIDE } from "./geometry.ts";
import { isNpy, npyHeader, parseNpy } from "./npy.ts";
import { holeOrScaled, readSingles } from "./pixels.ts";
import { wcsCards } from "./wcs.ts";

/** The header key that marks a map as simulated on a plane. */
export const FLAT_KEY = "FLATSKY";

/** An array of maps in a file of either format, not yet read. */
export interface MapImage {
  /** Empty for .npy. */
  readonly header: Header;
  readonly shape: readonly number[];
  readonly planeCount: number;
  readonly geometry: MapGeometry;
  /** A new copy of a plane in the file's order, times `factor`, with NaN in holes. */
  readonly plane: (index: number, factor: number) => Float32Array;
}

const MAX_PLANES = 4;

const healpix = () =>
  new InputError(
    "The file is a HEALPix map; project a patch of it to a flat FITS image, for instance with pixell's reproject.healpix2map.",
  );

function checkShape(shape: readonly number[]): void {
  const sides = shape.slice(-2);
  const text = `The map has the shape (${shape.join(", ")})`;
  const isRows = shape.length === 1 || (shape.length === 2 && shape[0] <= MAX_PLANES);
  const nside = Math.sqrt(shape[shape.length - 1] / 12);
  if (isRows && nside >= 4 && Number.isInteger(nside)) throw healpix();
  if (sides.some((side) => side > MAX_MAP_SIDE)) {
    throw new InputError(
      `${text}, over the limit of ${MAX_MAP_SIDE} pixels a side; cut a smaller patch or use larger pixels.`,
    );
  }
  const leading = shape.slice(0, -2).filter((length) => length !== 1);
  const fits =
    leading.length === 0 || (leading.length === 1 && leading[0] > 0 && leading[0] <= MAX_PLANES);
  if (sides.length < 2 || sides.includes(0) || !fits) {
    throw new InputError(`${text}; give [y, x], or [component, y, x] with the components first.`);
  }
}

function describe(format: MapGeometry["format"], header: Header, shape: readonly number[]) {
  const [ny, nx] = shape.slice(-2);
  const planeCount = Math.max(1, ...shape.slice(0, -2));
  const geometry = { format, ny, nx, wcs: wcsCards(header), isFlat: header[FLAT_KEY] === true };
  return { header, shape, planeCount, geometry };
}

const isImage = (header: Header, shape: readonly number[]) =>
  ["", "IMAGE"].includes(word(header, "XTENSION")) && shape.length > 1 && !shape.includes(0);

function fitsImages(bytes: Uint8Array): MapImage[] {
  const hdus = readHdus(bytes, (header, shape) => {
    const isHealpix =
      word(header, "PIXTYPE") === "HEALPIX" || ("NSIDE" in header && "ORDERING" in header);
    if (isHealpix && !isImage(header, shape)) throw healpix();
    if (header.ZIMAGE === true) {
      throw new InputError("The FITS image is tile-compressed; unpack it first, with funpack.");
    }
    if (isImage(header, shape) || (header.SIMPLE && shape.length === 1)) checkShape(shape);
  });
  const primary = hdus[0].header;
  const { POLCCONV, POLCONV, BUNIT, [FLAT_KEY]: isFlat } = primary;
  const images = hdus.filter(({ header, shape }) => isImage(header, shape));
  if (images.length === 0) {
    throw new InputError("The FITS file holds no image; save the map as an image, not a table.");
  }
  return images.map((hdu) => {
    // What an extension leaves unsaid, the primary header may have said for all.
    const hasWcs = Object.keys(wcsCards(hdu.header)).length > 0;
    const shared = {
      POLCCONV,
      POLCONV,
      BUNIT,
      [FLAT_KEY]: isFlat,
      ...(!hasWcs && wcsCards(primary)),
    };
    const description = describe("fits", { ...shared, ...hdu.header }, hdu.shape);
    return { ...description, plane: (index, factor) => readFitsPlane(hdu, index, factor) };
  });
}

function npyImage(bytes: Uint8Array): MapImage {
  checkShape(npyHeader(bytes).shape);
  const { shape, data } = parseNpy(bytes);
  const description = describe("npy", {}, shape);
  const size = data.length / description.planeCount;
  const plane = (index: number, factor: number) => {
    if (data instanceof Float32Array)
      return readSingles(
        new DataView(data.buffer, data.byteOffset),
        index * size,
        size,
        true,
        factor,
      );
    const values = new Float32Array(size);
    for (let i = 0; i < size; i++) values[i] = holeOrScaled(data[index * size + i], factor);
    return values;
  };
  return { ...description, plane };
}

/** The images of a FITS or .npy file, of which there is at least one, all within the size limit. */
export function mapImages(bytes: Uint8Array): MapImage[] {
  if (isFits(bytes)) return fitsImages(bytes);
  if (isNpy(bytes)) return [npyImage(bytes)];
  const start = String.fromCharCode(...bytes.subarray(0, 2));
  if (start === "\x1f\x8b")
    throw new InputError("The file is compressed with gzip; gunzip it first.");
  if (start === "PK")
    throw new InputError("The file is a zip or .npz archive; save one array with numpy.save.");
  throw new InputError("The file is neither FITS nor .npy; give a map in one of those formats.");
}
