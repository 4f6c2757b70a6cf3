import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_MODEL } from "@cmb/analysis";
import { innerProduct, mean } from "@cmb/core";
import { readCmbSpectra, transferTable } from "@cmb/cosmology";
import {
  Band,
  createGrid,
  dot,
  fromNdarray,
  negativeLaplacian,
  norm,
  subtract,
  toHarmonics,
} from "@cmb/fields";
import { formatNpy, parseNpy, parseTable, readSkyMap } from "@cmb/io";
import { noiseTables } from "@cmb/noise";
import { expect, test } from "vitest";
import { cmbJson, scratchFolder } from "../apps/cli/test/cli.ts";
import { observe } from "../packages/analysis/src/observed.ts";
import { referenceBytes, referencePath, referenceText } from "./reference.ts";

const grid = createGrid({ ny: 256, nx: 256, pixelArcmin: 2.5 });
const band = new Band(grid, 2000);

function fieldOf(bytes: Uint8Array) {
  const { data } = parseNpy(bytes);
  return fromNdarray(grid, { data, shape: [256, 256], stride: [256, 1], offset: 0, dimension: 2 });
}

/** Our MAP of one of CMBLensing.jl's problems and theirs, each as twice kappa at L < 2000. */
async function bothMaps(problem: string, map: string) {
  const path = (name: string) => referencePath(`cmblensing-jl/${problem}/${name}`);
  const out = scratchFolder();
  const tables = ["cl", "noise", "transfer"].flatMap((name) => [`--${name}`, path(`${name}.txt`)]);
  const flags = ["--pixel", "2.5", "--periodic", "--no-screening", "--out", out];
  const result = await cmbJson(["reconstruct", path(map), ...tables, ...flags]);
  expect(result.warning).toBeUndefined();
  const [ours, theirs] = [join(out, "phi.npy"), path("map_phi.npy")].map((file) =>
    negativeLaplacian(toHarmonics(fieldOf(readFileSync(file)), band)),
  );
  return { result, ours, theirs, phi: fieldOf(readFileSync(join(out, "phi.npy"))) };
}

test("kappa from polarization matches CMBLensing.jl's MAP within 3%", async () => {
  const { ours, theirs } = await bothMaps("P", "data_qu.npy");
  const difference = norm(subtract(ours, theirs)) / norm(theirs);
  console.log(`P: kappa differs by ${(100 * difference).toFixed(2)}%`);
  expect(difference).toBeLessThan(0.03);
});

test("kappa from T and P correlates with CMBLensing.jl's, at a posterior no lower", async () => {
  const { result, ours, theirs, phi } = await bothMaps("TP", "data.npy");
  const correlation = dot(ours, theirs) / norm(ours) / norm(theirs);

  const table = (name: string) => parseTable(referenceText(`cmblensing-jl/TP/${name}.txt`));
  const model = {
    ...DEFAULT_MODEL,
    fields: "TP",
    screening: false,
    spectra: readCmbSpectra(table("cl")).tables,
    instrument: {
      kind: "map",
      noise: noiseTables(table("noise")),
      transfer: transferTable(table("transfer")),
    },
  } as const;
  const map = { ...readSkyMap(referenceBytes("cmblensing-jl/TP/data.npy")), pixelArcmin: 2.5 };
  const { posterior, data, theta } = observe({ model, patch: { periodic: true } }, map);
  const [atOurs, atTheirs] = [phi, fieldOf(referenceBytes("cmblensing-jl/TP/map_phi.npy"))].map(
    (field) => posterior.logPosterior(data, theta, { phi: field }),
  );
  console.log(
    `TP: correlation ${correlation.toFixed(4)}, log posterior higher by ${(atOurs - atTheirs).toFixed(1)}`,
  );
  expect(correlation).toBeGreaterThanOrEqual(0.97);
  expect(atOurs).toBeGreaterThanOrEqual(atTheirs);
  // The file holds the MAP that was reported, to the solver's own tolerance and float32.
  expect(Math.abs(atOurs - result.logPosterior)).toBeLessThan(2);
});

test("on a cut sky, delensing helps once the mean field is gone", async () => {
  const cwd = scratchFolder();
  const model = ["--noise-level", "1.414", "--pixel", "3", "--no-screening"];
  await cmbJson(["simulate", ...model, "--nside", "320", "--format", "npy", "--out", "sky"], {
    cwd,
  });
  const side = 160;
  const read = (name: string) => parseNpy(readFileSync(join(cwd, name))).data;
  const corner = (name: string, planes: number) => {
    const whole = read(`sky/${name}.npy`);
    return Float32Array.from({ length: planes * side ** 2 }, (_, i) => {
      const row = Math.floor(i / side);
      return whole[(Math.floor(row / side) * 320 + (row % side)) * 320 + (i % side)];
    });
  };
  const data = corner("data", 2);
  writeFileSync(join(cwd, "cut.npy"), formatNpy({ shape: [2, side, side], data }));
  const [unlensed, kappa] = [corner("unlensed", 2), corner("kappa", 1)];
  const error = (values) => {
    const residual = unlensed.map((value, i) => values[i] - value);
    return Math.sqrt(innerProduct(residual, residual) / residual.length);
  };
  const [plain, corrected] = await Promise.all(
    [["--sims", "0"], []].map(async (flags, i) => {
      await cmbJson(["reconstruct", "cut.npy", ...model, ...flags, "--out", `${i}`], { cwd });
      const offset = mean([...read(`${i}/kappa.npy`)]) - mean([...kappa]);
      return { offset, error: error(read(`${i}/unlensed.npy`)) };
    }),
  );
  const lensed = error(corner("lensed", 2));
  console.log(
    `kappa is offset by ${plain.offset.toFixed(4)} in the joint MAP and ${corrected.offset.toFixed(4)} less its mean field; ` +
      `Q and U err by ${plain.error.toFixed(2)} and ${corrected.error.toFixed(2)} uK, and ${lensed.toFixed(2)} left lensed`,
  );
  expect(Math.abs(corrected.offset)).toBeLessThan(Math.abs(plain.offset) / 3);
  expect(corrected.error).toBeLessThan(Math.min(plain.error, lensed));
});
