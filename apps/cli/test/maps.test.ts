import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatMaps, formatNpy, parseTable, readPlane, readSkyMap } from "@cmb/io";
import { expect, test } from "vitest";
import { cmb, cmbJson, cmbRefusal, scratchFolder } from "./cli.ts";

const words = (line: string) => line.split(" ");
const SKY = "--nside 40x48 --pixel 4 --lmax 2000 --noise-level 6 --out sky";

async function simulated(more = "--seed 3") {
  const cwd = scratchFolder();
  const { values } = await cmbJson(words(`simulate ${SKY} ${more}`), { cwd });
  return { cwd, values, bytes: (name: string) => readFileSync(join(cwd, name)) };
}

test("simulate writes the same sky as FITS and as .npy", async () => {
  const [fits, npy] = await Promise.all(
    ["fits", "npy"].map((format) => simulated(`--fields TP --value A_phiphi=2 --format ${format}`)),
  );
  expect(fits.values).toEqual({ A_phiphi: 2, A_tautau: 1, A_phitau: 1 });
  for (const name of ["data", "lensed", "unlensed"]) {
    const map = readSkyMap(fits.bytes(`sky/${name}.fits`));
    expect(map).toMatchObject({ ny: 40, nx: 48, pixelArcmin: [4, 4] });
    expect(Object.keys(map.components)).toEqual(["T", "Q", "U"]);
    expect(readSkyMap(npy.bytes(`sky/${name}.npy`)).components).toEqual(map.components);
  }
  for (const name of ["phi", "kappa", "tau"]) {
    const { values } = readPlane(fits.bytes(`sky/${name}.fits`));
    expect(readPlane(npy.bytes(`sky/${name}.npy`)).values).toEqual(values);
  }
});

test("reconstruct writes maps in the input's geometry, their spectra and figures", async () => {
  const { cwd, bytes } = await simulated();
  const line = "reconstruct sky/data.fits --noise-level 6 --lmax 2000 --out maps";
  const result = await cmbJson(words(line), { cwd });
  expect(result).toMatchObject({ converged: true, meanFieldSims: 0 });
  expect(result.warning).toBeUndefined();
  const { geometry } = readSkyMap(bytes("sky/data.fits"));
  for (const name of ["phi", "kappa", "tau"])
    expect(readPlane(bytes(`maps/${name}.fits`)).geometry).toEqual(geometry);
  expect(Object.keys(readSkyMap(bytes("maps/unlensed.fits")).components)).toEqual(["Q", "U"]);
  expect(parseTable(bytes("maps/spectra.txt").toString()).names.join(" ")).toBe(
    "l EE EE_prior kappa kappa_prior tau tau_prior",
  );
  expect(readdirSync(join(cwd, "maps"))).toEqual(
    expect.arrayContaining(["maps.png", "spectra.png"]),
  );
});

test("an even inverse variance of Q and U is the same as its noise level", async () => {
  const { cwd, bytes } = await simulated();
  // 6 uK-arcmin in T is 6 sqrt(2) / 4 uK in a pixel of Q.
  const values = new Float32Array(40 * 48).fill(1 / 4.5);
  const { geometry } = readSkyMap(bytes("sky/data.fits"));
  writeFileSync(join(cwd, "ivar.fits"), formatMaps([{ name: "ivar", values }], geometry));
  const line =
    "estimate sky/data.fits --lmax 2000 --periodic --no-screening --sims 8 --threads 1 --json";
  const [level, weighted] = await Promise.all(
    ["--noise-level 6", "--inverse-variance ivar.fits"].map((noise) =>
      cmb(words(`${line} ${noise}`), { cwd }),
    ),
  );
  expect(weighted.stderr).toMatch(/that of Q and of U: 8.49 uK-arcmin/);
  const [expected, found] = [level, weighted].map(({ stdout }) => JSON.parse(stdout));
  expect(found).toMatchObject({ converged: true, parameters: ["A_phiphi"] });
  expect(found.covariance[0][0]).toBeCloseTo(found.sigma.A_phiphi ** 2, 10);
  // The solvers take different paths, and each leaves 0.1 of log posterior.
  const difference = found.estimate.A_phiphi - expected.estimate.A_phiphi;
  expect(Math.abs(difference)).toBeLessThan(0.1 * expected.sigma.A_phiphi);
});

test("mistakes are refused by name", async () => {
  const { cwd } = await simulated();
  const data = new Float32Array(40 * 40).fill(1);
  writeFileSync(join(cwd, "mask.npy"), formatNpy({ shape: [40, 40], data }));
  const cases = [
    ["--noise-level 6 --fields TP", /has Q, U but no T/],
    ["--noise-level 6 --pixel 2", /header of data.fits gives 4 x 4/],
    ["--noise-level 6 --mask mask.npy", /mask.npy: The mask has 40 x 40/],
    ["--noise-level 30", /check the noise/],
  ] as const;
  for (const [flags, reason] of cases) {
    const line = `estimate sky/data.fits --lmax 2000 ${flags}`;
    expect(await cmbRefusal(words(line), { cwd })).toMatch(reason);
  }
});
