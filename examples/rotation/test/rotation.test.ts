import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { DEFAULT_MODEL, runStudy, studyPlan } from "@cmb/analysis";
import * as fields from "@cmb/fields";
import { checkOperator } from "@cmb/operators";
import { describe, expect, test } from "vitest";
import { bundle } from "../../../apps/cli/bundle.ts";
import { cmbJson, cmbRefusal, scratchFolder } from "../../../apps/cli/test/cli.ts";
import rotation from "../src/rotation.mjs";

const { Band, createGrid, mapPixels, scale, toNdarray, toPixels, whiteNoise } = fields;
const source = readFileSync(fileURLToPath(new URL("../src/rotation.mjs", import.meta.url)), "utf8");
const extension = rotation({ fields });
const band = new Band(createGrid({ ny: 24, nx: 40, pixelArcmin: 4 }), 2000);

const study = (model) =>
  ({
    kind: "forecast",
    model: {
      ...DEFAULT_MODEL,
      instrument: { kind: "map", noise: { levelMuKArcmin: 10 } },
      lmax: 1500,
      ...model,
    },
    grid: { ny: 32, nx: 32, pixelArcmin: 5 },
    seed: 1,
  }) as const;

test("is under 80 lines", () => expect(source.split("\n").length).toBeLessThan(80));

test.each([[[2]], [[0, 2]]])("passes checkOperator on spins %j", (spins) => {
  const input = whiteNoise(band, spins, ["input"]);
  const latent = scale(whiteNoise(band, [0], ["alpha"]), 5e-4);
  const { adjoint, gradient } = checkOperator(extension.operator, { input, latent });
  // Rounding, and the truncation of a 1% step in an angle of 0.3 rad.
  expect(adjoint).toBeLessThan(1e-6);
  expect(gradient).toBeLessThan(1e-3);
});

test("45 degrees turn Q into U and U into -Q, and leave T", () => {
  const input = toPixels(whiteNoise(band, [0, 2], ["input"]));
  const alpha = mapPixels(toPixels(whiteNoise(band, [0], ["alpha"])), () => Math.PI / 4);
  const [before, after] = [input, extension.operator(alpha).apply(input)].map(toNdarray);
  const pixel = (map, component) => map.get(component, 7, 31);
  expect(pixel(after, 0)).toBe(pixel(before, 0));
  expect(pixel(after, 1) / pixel(before, 2)).toBeCloseTo(-1, 4);
  expect(pixel(after, 2) / pixel(before, 1)).toBeCloseTo(1, 4);
});

test("is refused for temperature alone, which it does not change", () => {
  expect(() => studyPlan(study({ fields: "T" }), {}, { extensions: [extension] })).toThrow(
    /"alpha" cannot be used.*does not change/,
  );
});

describe("as a --module", () => {
  const line = (rest: string) =>
    `forecast --noise-level 10 --lmax 1500 --nside 32 --pixel 5 --sims 8 --module m.mjs ${rest}`.split(
      " ",
    );

  test("gives the library's digits on two threads, far from any node_modules", async () => {
    const cwd = scratchFolder({ "m.mjs": source });
    const found = await cmbJson(line("--threads 2"), { cwd });
    const { sigma } = runStudy(study({}), { sims: 8 }, { extensions: [extension] });
    expect(found.sigma).toEqual(sigma);
    expect(found.parameters).toEqual(["A_phiphi", "A_tautau", "A_phitau", "A_alphaalpha"]);
  });

  test.each([
    ["adjoint", source.replace("conjugate: true", "conjugate: false"), /adjoint is off/],
    ["gradient", source.replace("turned, TWO_I", "turned, { re: 0, im: 1 }"), /gradient is off/],
    ["import", `import "@cmb/fields";\n${source}`, /import nothing from @cmb/],
  ])("is refused with a wrong %s", async (_, text, message) => {
    const cwd = scratchFolder({ "m.mjs": text });
    expect(await cmbRefusal(line("--threads 1"), { cwd })).toMatch(message);
  });

  test.each([
    ["all", "own", /second copy of @cmb\/fields/],
    ["part", "{ ...fields, exponential: own.exponential }", /"alpha" cannot be used/],
  ])(
    "is refused if it takes %s of its tools from its own @cmb/fields",
    async (_, tools, message) => {
      const text = `import * as own from "./fields/index.js";\n${source.replace("= fields;", `= ${tools};`)}`;
      const cwd = scratchFolder({ "m.mjs": text, "package.json": '{ "type": "module" }' });
      const { build } = await import("tsup");
      await build({
        entry: [fileURLToPath(new URL("../../../packages/fields/src/index.ts", import.meta.url))],
        ...bundle("0"),
        outDir: join(cwd, "fields"),
        outExtension: () => ({ js: ".js" }),
        config: false,
        silent: true,
      });
      expect(await cmbRefusal(line("--threads 1"), { cwd })).toMatch(message);
    },
  );
});
