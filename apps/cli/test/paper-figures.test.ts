import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mean } from "@cmb/core";
import { parseNpy, parseTable } from "@cmb/io";
import { expect, test } from "vitest";
import { cmbJson, cmbRefusal, scratchFolder } from "./cli.ts";

test("cmb figures draws those asked for, with their data, and adds to its folder", async () => {
  const cwd = scratchFolder();
  const run = (figures: string) =>
    cmbJson(`figures --figure ${figures} --nside 32 --pixel 3 --maps 3 --out f`.split(" "), {
      cwd,
    });
  const drawn = () => readdirSync(join(cwd, "f")).filter((name) => /\.(svg|png)$/.test(name));
  const read = (name: string) => readFileSync(join(cwd, "f", name));

  const { correlated, uncorrelated } = await run("3");
  expect(drawn()).toEqual(["fig3.png", "fig3.svg"]);
  expect(read("fig3.svg").toString()).toContain("Correlation coefficient");
  const [ell, phiWithPhi] = parseTable(read("fig3.txt").toString()).columns;
  expect([...ell]).toEqual(correlated.ell);
  // S4-deep measures each lensing mode under L = 1000 at a signal-to-noise ratio of several.
  expect(phiWithPhi[0]).toBeGreaterThan(0.8);
  // Through the prior, the well-measured phi shapes the MAP of tau, but only if they are correlated.
  const tauWithPhi = ({ pairs }) =>
    pairs.find(({ estimate, truth }) => estimate === "tau" && truth === "phi").mean;
  expect(mean(tauWithPhi(correlated))).toBeGreaterThan(0.4);
  expect(Math.abs(mean(tauWithPhi(uncorrelated)))).toBeLessThan(0.2);

  await run("2");
  expect(drawn()).toEqual(["fig2.png", "fig2.svg", "fig3.png", "fig3.svg"]);
  expect(parseNpy(new Uint8Array(read("fig2-map.npy"))).shape).toEqual([32, 32]);
});

test.each([
  ["--figure 6 --out f", /--figure is 6/],
  ["--figure 1", /--out/],
  ["--figure 5 --pixel 3 --out f", /Nyquist/],
])("cmb figures refuses %s", async (line, message) => {
  const cwd = scratchFolder();
  expect(await cmbRefusal(["figures", ...line.split(" ")], { cwd })).toMatch(message);
});
