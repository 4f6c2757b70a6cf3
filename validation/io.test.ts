import {
  checkFlatness,
  distortion,
  findColumn,
  formatMaps,
  parseTable,
  planesOf,
  readSkyMap,
} from "@cmb/io";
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
