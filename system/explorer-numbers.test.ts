// Each view's downloads against the output of the very command that the view shows.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseTable, readPlane } from "@cmb/io";
import { expect, test } from "vitest";
import { cmbJson, scratchFolder } from "../apps/cli/test/cli.ts";
import { eventually, useExplorer } from "./explorer-tab.ts";

const open = useExplorer();

/** The promised agreement. Both run the same code, but Chromium's exp and log are not Node's. */
const TOLERANCE = 1e-3;

function expectClose(found, expected, scale = Math.abs) {
  expect(found.length).toBe(expected.length);
  const worst = found.reduce(
    (most, value, i) => Math.max(most, Math.abs(value - expected[i]) / scale(expected[i])),
    0,
  );
  expect(worst).toBeLessThan(TOLERANCE);
}

const columnsOf = (bytes) => parseTable(bytes.toString()).columns;
const HYDROGEN = "My model\r\nQ_HII;z\r\n0;18\r\n0,1;11\r\n0,6;7,5\r\n1;6\r\n";

test.each([
  ["tanh", "zRe=7.3"],
  ["two-step", "model=two-step&zRe=6.8&xeMin=0.05"],
  ["knots", "model=knots&knots=6.2,1.08;8,0.3;17,0.2;21,0"],
  ["file", "model=file"],
])("a %s history", async (model, link) => {
  const [tab, cwd] = [await open(link), scratchFolder()];
  if (model === "file") await tab.drop("q.csv", HYDROGEN);
  await eventually(async () => (await tab.readouts()).filter(Number.isFinite)).toHaveLength(4);
  const [command] = await tab.commands();
  if (command.includes("history.txt")) await tab.download("history.txt", cwd);
  const expected = await Promise.all(
    ["exact", "kde", "gaussian"].map((name) => cmbJson(command.with(-1, name), { cwd })),
  );
  const found = JSON.parse(await tab.download("likelihoods.json", cwd));
  const numbers = ({ logLikelihood, tau, amplitudes }) => [logLikelihood, tau, ...amplitudes];
  expectClose(found.flatMap(numbers), expected.flatMap(numbers));
  expectClose(columnsOf(await tab.download("ee.txt", cwd))[1], expected[0].dlEE);
  expectClose([columnsOf(await tab.download("curves.txt", cwd))[2][0]], [expected[0].tau]);
  expect(await tab.readouts()).toEqual([
    expect.closeTo(expected[0].tau, 4),
    ...expected.map(({ logLikelihood }) => expect.closeTo(-2 * logLikelihood, 2)),
  ]);
});

test("the bubble spectra", async () => {
  const [tab, cwd] = [await open("view=bubbles&zMid=8&deltaZ=2&sigmaLnR=0.4"), scratchFolder()];
  await tab.type("Bubble radius", "12");
  await eventually(async () => (await tab.commands()).join()).toContain("--radius,12");
  const { ell, tautau, phitau, tau } = await cmbJson((await tab.commands())[0], { cwd });
  const found = columnsOf(await tab.download("spectra.txt", cwd));
  expectClose(found.flat(), [...ell, ...tautau, ...phitau]);
  expect((await tab.readouts())[0]).toBeCloseTo(tau, 4);
});

test("the noise of an edited survey", async () => {
  const [tab, cwd] = [await open("view=survey&survey=spt3g"), scratchFolder()];
  await tab.type("Noise of band 2", "1.1");
  await tab.button("Remove band 3").click();
  const { bands } = JSON.parse(await tab.download("survey.json", cwd));
  expect(bands.map((band) => band.noiseMuKArcmin)).toEqual([3, 1.1]);
  const { ell, TT, EE, BB } = await cmbJson((await tab.commands())[0], { cwd });
  const found = columnsOf(await tab.download("noise.txt", cwd));
  expectClose(found.flat(), [...ell, ...TT, ...EE, ...BB]);
});

const SMALL = "survey=spt3g&fsky=0.1&radius=8&lmax=2500&nside=64&seed=5";

test("a forecast", async () => {
  const [tab, cwd] = [await open(`view=forecast&${SMALL}&sims=16`), scratchFolder()];
  await tab.button("Run forecast").click();
  const found = JSON.parse(await tab.download("forecast.json", cwd));
  await tab.download("survey.json", cwd);
  const expected = await cmbJson((await tab.commands())[0], { cwd });
  expect(found).toMatchObject({ sims: 16, fsky: 0.1 });
  expectClose(Object.values(found.sigma), Object.values(expected.sigma));
  expect(await tab.readouts()).toEqual(
    Object.values(found.sigma).map((sigma) => Number(sigma.toPrecision(3))),
  );
});

test("a sky and its reconstruction", async () => {
  const [tab, cwd] = [await open(`view=sky&${SMALL}`), scratchFolder()];
  await tab.button("Another sky").click();
  await eventually(() => tab.page.locator("figure image").count()).toBe(4);
  await tab.download("survey.json", cwd);
  for (const command of await tab.commands()) await cmbJson(command, { cwd });
  const pixels = (bytes) => readPlane(new Uint8Array(bytes)).values;
  for (const name of ["kappa", "tau"]) {
    for (const [kind, folder] of Object.entries({ true: "sky", reconstructed: "maps" })) {
      const expected = pixels(readFileSync(join(cwd, folder, `${name}.fits`)));
      const rms = Math.hypot(...expected) / Math.sqrt(expected.length);
      expectClose(pixels(await tab.download(`${kind}-${name}.fits`, cwd)), expected, () => rms);
    }
  }
});
