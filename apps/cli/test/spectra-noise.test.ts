import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { linspace } from "@cmb/core";
import { fiducialLinearPower } from "@cmb/cosmology";
import { bubbleSpectra, scenarios } from "@cmb/halo-model";
import { parseTable } from "@cmb/io";
import { ilcNoise, surveyPreset } from "@cmb/noise";
import { describe, expect, it } from "vitest";
import { cmb, cmbJson, cmbRefusal, scratchFolder } from "./cli.ts";

describe("cmb spectra", () => {
  it("changes a scenario by its options, and saves every l with a figure", async () => {
    const cwd = scratchFolder();
    const args = [
      "--scenario",
      "pessimistic",
      "--sigma-ln-r",
      "0.5",
      "--bias",
      "0",
      "--out",
      "run",
    ];
    const { tau, ell, tautau, phitau } = await cmbJson(["spectra", ...args], { cwd });
    const model = bubbleSpectra({ ...scenarios.pessimistic, sigmaLnR: 0.5, bias: 0 });
    expect([tau, ell[998], tautau[998], phitau[998]]).toEqual([
      model.meanTau,
      1000,
      model.tautau.at(1000),
      model.phitau.at(1000),
    ]);
    expect(parseTable(readFileSync(join(cwd, "run/spectra.txt"), "utf8")).columns).toEqual([
      ell,
      tautau,
      phitau,
    ]);
    expect(readdirSync(join(cwd, "run"))).toContain("spectra.png");
  });

  it("takes CAMB's P(k), and says how it read it", async () => {
    const today = fiducialLinearPower().atRedshift(0);
    const rows = linspace(-9, 1, 100)
      .map(Math.exp)
      .map((k) => `${k / 0.6736} ${1.1 * today(k) * 0.6736 ** 3}`);
    const cwd = scratchFolder({ "pk.dat": `# k/h P\n${rows.join("\n")}` });
    const { stdout, stderr } = await cmb(["spectra", "--pk", "pk.dat", "--json"], { cwd });
    expect(stderr).toMatch(/pk.dat: read as .*h\/Mpc/);
    expect(
      JSON.parse(stdout).phitau[98] / bubbleSpectra(scenarios.optimistic).phitau.at(100),
    ).toBeCloseTo(1.1, 8);
  });

  it("says how the history fares against Planck, and when that is only rough", async () => {
    // This is Planck's best fit: z_re = 7.7, with CAMB's width of 0.5.
    const { planck } = await cmbJson(["spectra", "--z-re", "7.7", "--delta-z", "0.75"]);
    expect(Math.abs(planck.deltaChiSquared)).toBeLessThan(1);
    const { stdout } = await cmb(["spectra", "--z-re", "20"]);
    expect(stdout).toMatch(/delta chi\^2 = \d{3}\.\d .* only roughly/);
  });

  it("refuses unphysical bubbles", async () => {
    expect(await cmbRefusal(["spectra", "--radius", "-5"])).toMatch(/bubble radius in Mpc is -5/);
  });
});

describe("cmb noise", () => {
  const survey = (noise) =>
    `name: Mine\nfsky: 0.1\nbands:\n  - { frequency: 150, beam: 1, noise: ${noise} }\n`;

  it("writes a survey's curves in a table that --noise reads back", async () => {
    const cwd = scratchFolder();
    const { ell, TT, EE, BB } = await cmbJson(["noise", "--survey", "s4-deep", "--out", "run"], {
      cwd,
    });
    expect([ell[0], ell.at(-1)]).toEqual([2, 8000]);
    expect(BB[998]).toBe(ilcNoise(surveyPreset("s4-deep")).BB.at(1000));
    const again = await cmbJson(["noise", "--noise", "run/noise.txt"], { cwd });
    expect(again.TT[2998] / TT[2998]).toBeCloseTo(1, 12);
    expect(again.EE).toHaveLength(EE.length);
  });

  it("deconvolves a transfer function, as far as it passes any signal", async () => {
    const cwd = scratchFolder({ "b.txt": "0 0.5\n100 0.5\n200 0\n300 0\n" });
    const { ell, TT } = await cmbJson(["noise", "--noise-level", "1", "--transfer", "b.txt"], {
      cwd,
    });
    expect(ell.at(-1)).toBe(199);
    expect(TT[0] / (Math.PI / 10_800) ** 2).toBeCloseTo(4, 10);
    expect(
      await cmbRefusal(["noise", "--noise-level", "1", "--transfer", "b.txt", "--lmax", "500"], {
        cwd,
      }),
    ).toMatch(/stops at l = 300/);
  });

  it("reads a survey from YAML", async () => {
    const cwd = scratchFolder({ "mine.yaml": survey(3), "bad.yaml": survey(-3) });
    expect((await cmb(["noise", "--survey", "mine.yaml"], { cwd })).stdout).toMatch(
      /^Mine, fsky 0.1/,
    );
    expect(await cmbRefusal(["noise", "--survey", "bad.yaml"], { cwd })).toMatch(
      /bad.yaml: The noise of band 1.* is -3/,
    );
  });

  it.each([
    [["--survey", "planck"], /no survey "planck"; choose spt3g/],
    [["--noise-level", "-1"], /--noise-level is -1/],
    [["--survey", "so", "--beam", "2"], /exclude each other/],
    [["--beam", "2"], /noise is not set/],
  ])("refuses %j", async (args, message) => {
    expect(await cmbRefusal(["noise", ...args])).toMatch(message);
  });
});
