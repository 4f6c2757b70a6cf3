import { beforeAll, expect, it } from "vitest";
import { cmbJson } from "../apps/cli/test/cli.ts";
import { referenceJson } from "./reference.ts";

let result;
beforeAll(async () => (result = await cmbJson(["relike", "paper"])));

/** The same row in the reference, an independent Python code on Planck's full tables. */
function referenceKey({ fit, parameter }) {
  const name = parameter.replace("tau_pc", "tau_PC").replace(/_15_(\d+)/, "(15,$1)");
  const [model, ...rest] = fit.split(" ");
  const likelihood = { exact: "sroll2+tau term", kde: "kde of our chain" }[rest[0]] ?? rest[0];
  if (model === "tanh") return `tanh ${name}, ${likelihood}`;
  if (model === "two-step") return `twostep ${likelihood}: ${name}`;
  const table = { zmax: "zmax=50 sroll2", simall: "simall" }[rest[0]] ?? "sroll2";
  return `pc ${table}+quartic ${name}, Eq.11`;
}

const gap = (ours, theirs) =>
  Math.max(...Object.keys(ours).map((key) => Math.abs(ours[key] - theirs[key])));

it("gives the reference's value of every equation", () => {
  const reference = referenceJson("relike/reference/posteriors.json");
  const gaps = result.rows.map((row) => gap(row.ours, reference[referenceKey(row)]));
  console.log(`relike, equations against the reference: ${Math.max(...gaps).toPrecision(2)}`);
  expect(gaps).toHaveLength(20);
  // The ends of a shortest interval carry sampling noise of about 1e-4 in each code, and
  // our Gaussian has the rounded numbers of Table I, which raise tau by 2e-4.
  result.rows.forEach((row, i) => expect(gaps[i], referenceKey(row)).toBeLessThan(4e-4));
});

it("gives the paper's value of every equation", () => {
  const gaps = result.rows.map(({ ours, paper }) => gap(ours, paper));
  console.log(`relike, equations against the paper: ${Math.max(...gaps).toPrecision(2)}`);
  // The reference differs from the paper by up to 8e-4, and the paper rounds its limits to 1e-3.
  result.rows.forEach((row, i) => expect(gaps[i], referenceKey(row)).toBeLessThan(1e-3));
});

it("gives Table I", () => {
  const { ours, paper } = result.tableOne;
  const worst = (f) => Math.max(...paper.mean.map((_, a) => Math.abs(f(a))));
  const measured = {
    mean: worst((a) => (ours.mean[a] - paper.mean[a]) / paper.sigma[a]),
    sigma: worst((a) => ours.sigma[a] / paper.sigma[a] - 1),
    correlation: worst((a) => gap({ ...ours.correlation[a] }, paper.correlation[a])),
    tauPerMode: worst((a) => ours.tauPerMode[a] - paper.tauPerMode[a]),
  };
  console.log(
    "relike, Table I:",
    JSON.stringify(measured, (_, v) => v.toPrecision?.(2) ?? v),
  );
  // The reference's own differences from the paper (0.03, 0.022, 0.042), and twice our noise of 0.005.
  expect(measured.mean).toBeLessThan(0.04);
  expect(measured.sigma).toBeLessThan(0.03);
  expect(measured.correlation).toBeLessThan(0.052);
  expect(measured.tauPerMode).toBeLessThan(5e-4);
  expect(ours.tauFiducial).toBeCloseTo(paper.tauFiducial, 4);
});
