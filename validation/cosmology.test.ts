import {
  cmbSpectra,
  dlFactor,
  fiducialLensedSpectra,
  fiducialLinearPower,
  fiducialSpectra,
  flatBackground,
  linearPower,
  readCmbSpectra,
  readMatterPower,
  requireSpectra,
  transferTable,
} from "@cmb/cosmology";
import { findColumn, parseTable } from "@cmb/io";
import { instrumentSpectra, noiseTables } from "@cmb/noise";
import { describe, expect, it } from "vitest";
import { referenceJson, referenceText } from "./reference.ts";

const table = (name) => parseTable(referenceText(name));

function expectWithin(what, errors, tolerance) {
  const worst = errors.reduce((most, error) => Math.max(most, Math.abs(error)), 0);
  console.log(`${what}: off by at most ${worst.toExponential(1)}`);
  expect(errors.length).toBeGreaterThan(0);
  expect(worst).toBeLessThan(tolerance);
}

describe("the shipped cosmology, against CAMB's full tables", () => {
  // The tables are thinned to 1e-4, and rounded to six digits.
  it.each([
    ["unlensed", fiducialSpectra(), [""], ["TT", "EE", "TE", "PP"]],
    ["lensed", fiducialLensedSpectra(), ["_lensed"], ["TT", "EE", "BB", "TE"]],
    ["r = 1", fiducialSpectra({ r: 1 }), ["", "_tensor"], ["TT", "EE", "BB", "TE"]],
  ])("has the %s spectra at every l", (label, spectra, suffixes, names) => {
    const cl = table("camb/cl.txt");
    const total = (name) => {
      const parts = suffixes.map((suffix) => findColumn(cl, [name + suffix]));
      return cl.columns[0].map((_, i) => parts.reduce((sum, part) => sum + (part?.[i] ?? 0), 0));
    };
    const [TT, EE] = [total("TT"), total("EE")];
    const errors = names.flatMap((name) =>
      total(name).map(
        (value, i) =>
          (spectra[name].at(cl.columns[0][i]) - value) /
          (name === "TE" ? Math.sqrt(TT[i] * EE[i]) : value || 1),
      ),
    );
    expectWithin(`${label} C_l`, errors, 1.2e-4);
  });

  // The massive neutrino's density is a fit good to 0.3%, and it is a few percent of the total.
  it("has the distances and the expansion rate", () => {
    const background = flatBackground();
    const [z, chi, H] = table("camb/background.txt").columns;
    const { chistar_Mpc, omegam } = referenceJson("camb/cosmology.json");
    const errors = [
      ...z.slice(1).map((at, i) => background.comovingDistanceMpc(at) / chi[i + 1] - 1),
      ...z.map((at, i) => background.hubbleKmSMpc(at) / H[i] - 1),
      background.lastScatteringMpc / chistar_Mpc - 1,
      background.omegaMatter / omegam - 1,
    ];
    expectWithin("background", errors, 1e-4);
  });

  // 1e-3 is CAMB's own accuracy. Five of the 18 redshifts are not shipped.
  it("has P(k) at every k and z", () => {
    const { names, columns } = table("camb/pk_linear.txt");
    const errors = columns.slice(1).flatMap((power, j) => {
      const ours = fiducialLinearPower().atRedshift(Number(names[j + 1].slice(2)));
      return columns[0].map((k, i) => ours(k) / power[i] - 1);
    });
    expectWithin("P(k, z)", errors, 1e-3);
  });
});

describe("files as other programs write them", () => {
  const ratios = (tables, name, ell) =>
    ell.map((l) => cmbSpectra(tables)[name].at(l) / fiducialSpectra()[name].at(l) - 1);

  it("reads CAMB's D_l of the fiducial cosmology back to the fiducial", () => {
    const { tables, format } = readCmbSpectra(table("user-files/camb_unlensed_cls.dat"));
    expect(format).toBe("camb");
    // This run of CAMB ends at l = 6000, and loses accuracy in its last few hundred multipoles.
    const ell = [2, 30, 220, 1000, 3000, 5000];
    expectWithin(
      "camb_unlensed_cls.dat",
      ["TT", "EE", "TE", "PP"].flatMap((name) => ratios(tables, name, ell)),
      1e-3,
    );
  });

  // These are other cosmologies, within tens of percent; a wrong convention is off by 2π or more.
  it.each([
    ["user-files/camb_fortran_lenspotentialCls.dat", "camb"],
    ["user-files/class_cl.dat", "class"],
    ["cmblensing-jl/P/cl.txt", "raw"],
    ["cmblensing-jl/TP/cl.txt", "raw"],
    ["camb/cl.txt", "raw"],
  ])("finds that %s is %s", (name, expected) => {
    const { tables, format } = readCmbSpectra(table(name));
    expect(format).toBe(expected);
    expectWithin(
      name,
      ["EE", "PP"].flatMap((key) => ratios(tables, key, [150, 400, 1000])),
      0.4,
    );
  });

  it("takes CLASS's columns by name, and knows where they end", () => {
    const { tables } = readCmbSpectra(table("user-files/class_cl.dat"));
    expect(tables.TE.values[0] * dlFactor(2)).toBeCloseTo(4.815171199968e-13 * 2.7255e6 ** 2, 10);
    expect(tables.BB).toBeUndefined();
    expect(() => requireSpectra(tables, ["EE"], { lmax: 4000 })).toThrow(/stops at l = 3000/);
  });

  it("refuses lensed spectra, with or without their BB", () => {
    const lensed = table("user-files/camb_lensed_cls.dat");
    expect(() => readCmbSpectra(lensed)).toThrow(/lensed spectra \(BB/);
    const names = lensed.names.map((name) => (name === "BB" ? "other" : name));
    expect(() => readCmbSpectra({ ...lensed, names })).toThrow(/lensed spectra \(the damping/);
  });

  it.each(["P", "TP"])("reads the noise and transfer of cmblensing-jl/%s", (problem) => {
    const [noise, transfer] = ["noise", "transfer"].map((name) =>
      table(`cmblensing-jl/${problem}/${name}.txt`),
    );
    const read = instrumentSpectra({
      kind: "map",
      noise: noiseTables(noise),
      transfer: transferTable(transfer),
    });
    const BB = findColumn(noise, ["BB"]);
    const errors = noise.columns[0].flatMap((l, i) => [
      read.noise.BB.at(l) / BB[i] - 1,
      read.transfer.at(l) - transfer.columns[1][i],
    ]);
    expectWithin(`${problem} noise and transfer`, errors, 1e-12);
  });

  it("reads P(k) at many redshifts, and refuses the non-linear one", () => {
    const linear = table("camb/pk_linear.txt");
    const today = linearPower(readMatterPower(linear).table).atRedshift(0);
    expectWithin(
      "pk_linear.txt",
      linear.columns[0].map((k, i) => today(k) / linear.columns[1][i] - 1),
      1e-12,
    );
    expect(() => readMatterPower(table("camb/pk_nonlinear.txt"))).toThrow(/non-linear/);
  });
});
