import {
  checkFlatness,
  distortion,
  findColumn,
  formatMaps,
  parseTable,
  planesOf,
  readSkyMap,
  type SkyMap,
} from "@cmb/io";
import { binnedPower, createGrid, fromNdarray, toHarmonics } from "@cmb/fields";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { referenceBytes, referenceText } from "./reference.ts";

const userMap = (name: string) => readSkyMap(referenceBytes(`user-files/${name}.fits`));

test.each([
  ["e_only_iau_kelvin", false],
  ["e_only_extensions_nan", true],
])("%s holds the sky of e_only_cosmo", (name, hasHole) => {
  const [expected, map] = [userMap("e_only_cosmo"), userMap(name)];
  expect(map).toMatchObject({ ny: 150, nx: 210, pixelArcmin: [2, 2] });
  for (const component of ["T", "Q", "U"] as const) {
    const errors = map.components[component].map((value, i) =>
      Math.abs(value / expected.components[component][i] - 1),
    );
    const seen = errors.filter((error) => !Number.isNaN(error));
    const [worst, holes] = [Math.max(...seen), errors.length - seen.length];
    console.log(
      `${name} ${component}: relative difference ${worst.toExponential(1)}, ${holes} NaN`,
    );
    // Three roundings to float32, of 6e-8 each.
    expect(worst).toBeLessThan(2e-7);
    expect(holes > 0).toBe(hasHole);
    expect(holes).toBeLessThan(0.05 * errors.length);
  }
});

test("the lensed Q, U patch is flat enough, and survives a round trip", () => {
  const map = userMap("lensed_aphi125_qu");
  expect(map).toMatchObject({ ny: 400, nx: 500, pixelArcmin: [2, 2] });
  expect(Object.keys(map.components)).toEqual(["Q", "U"]);
  console.log(`distortion ${(100 * distortion(map.geometry)).toFixed(2)}%`);
  checkFlatness(map.geometry);
  const back = readSkyMap(formatMaps(planesOf(map.components), map.geometry));
  expect(back.geometry).toEqual(map.geometry);
  expect(isDeepStrictEqual(back.components, map.components)).toBe(true);
});

test("the .npy maps of CMBLensing.jl read as their components", () => {
  const names = (path) =>
    Object.keys(readSkyMap(referenceBytes(`cmblensing-jl/${path}`)).components);
  expect([names("P/data_qu.npy"), names("TP/data.npy")]).toEqual([
    ["Q", "U"],
    ["T", "Q", "U"],
  ]);
});

test.each([
  ["class_cl.dat", "l TT EE TE BB phiphi TPhi Ephi"],
  ["camb_unlensed_cls.dat", "L TT EE BB TE PP PT PE"],
  ["camb_fortran_lenspotentialCls.dat", "L TT EE BB TE PP TP EP"],
])("%s is read by column name", (name, names) => {
  const table = parseTable(referenceText(`user-files/${name}`));
  expect(table.names?.join(" ")).toBe(names);
  expect(findColumn(table, ["ell", "l"])).toContain(3000);
});

/** B power over E power at 500 < l < 2500, tapered over 40 pixels, with any hole set to zero. */
function bOverE({ ny, nx, pixelArcmin, components: { Q, U } }: SkyMap, signOfU: number) {
  const ramp = (i: number, n: number) =>
    Math.sin((Math.PI / 2) * Math.min(1, i / 40, (n - 1 - i) / 40)) ** 2;
  const grid = createGrid({ ny, nx, pixelArcmin });
  const array = {
    data: new Float32Array(2 * ny * nx),
    shape: [2, ny, nx],
    stride: [ny * nx, nx, 1],
    offset: 0,
    dimension: 3,
  };
  [Q, U.map((value) => signOfU * value)].forEach((plane, k) =>
    plane.forEach(
      (value, i) =>
        (array.data[k * ny * nx + i] =
          (value || 0) * ramp(Math.floor(i / nx), ny) * ramp(i % nx, nx)),
    ),
  );
  const modes = toHarmonics(fromNdarray(grid, array));
  const [{ power }] = binnedPower(modes, modes, [500, 2500]);
  return power[1][1] / power[0][0];
}

test.each(["e_only_cosmo", "e_only_iau_kelvin", "e_only_extensions_nan"])(
  "%s has no B modes, unless U is flipped",
  (name) => {
    const [right, flipped] = [1, -1].map((sign) => bOverE(userMap(name), sign));
    console.log(`${name}: B / E = ${right.toFixed(4)}, and ${flipped.toFixed(2)} with U flipped`);
    // The taper alone mixes 0.007 of E into B; the wrong sign shares the power about equally.
    expect(right).toBeLessThan(0.02);
    expect(flipped).toBeGreaterThan(0.5);
  },
);
