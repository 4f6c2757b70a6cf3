// Times @cmb/relike through the library and the built command: tsx bench/relike.ts
// Each figure is the least of many tries, which is what the code costs on an idle core.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { linspace, randomStream } from "@cmb/core";
import {
  exactLikelihood,
  functionHistory,
  gaussianLikelihood,
  kdeLikelihood,
  tableHistory,
  tanhHistory,
  twoStepHistory,
} from "@cmb/relike";
import { leastSeconds } from "./measure.ts";

/** Three sigma each way about the best tanh. */
const redshifts = linspace(6.5, 10, 25);
const microseconds = (call: (zRe: number) => unknown, tries = 600) =>
  Number(
    ((1e6 * leastSeconds(tries, () => redshifts.forEach(call))) / redshifts.length).toPrecision(3),
  );

const hydrogen = (zRe: number) => (z: number) => 1 / (1 + Math.exp((z - zRe) / 0.25));
const grid = linspace(0, 30, 121);
const values = new Map(redshifts.map((zRe) => [zRe, grid.map(hydrogen(zRe))]));
const histories = {
  tanh: (zRe: number) => tanhHistory({ zRe }),
  "two-step": (zRe: number) => twoStepHistory({ zRe: zRe - 0.3, xeMin: 0.01 }),
  function: (zRe: number) => functionHistory(hydrogen(zRe), { fraction: "hydrogen" }),
  "121 rows": (zRe: number) => tableHistory(grid, values.get(zRe) ?? [], { fraction: "hydrogen" }),
};

/** A million draws about the posterior's mean, with its deviations. */
function largeChain() {
  const random = randomStream(["bench"]);
  const draws = (mean: number, sigma: number) =>
    Float64Array.from({ length: 1e6 }, () => mean + sigma * random.normal());
  const means = [-0.116, -0.016, 0.078, -0.077, 0.066];
  const columns = [0.03, 0.063, 0.098, 0.131, 0.145].map((sigma, a) => draws(means[a], sigma));
  return { columns, weights: new Float64Array(1e6).fill(1) };
}

const chain = largeChain();
const start = performance.now();
const large = await kdeLikelihood({ chain });
console.log(`Indexing 10^6 samples: ${((performance.now() - start) / 1000).toFixed(2)} s`);

const exact = exactLikelihood();
const likelihoods = {
  exact,
  gaussian: gaussianLikelihood(),
  kde: await kdeLikelihood(),
  "kde, 10^6 samples": large,
};
console.log("Microseconds from parameters to ln L");
console.table(
  Object.fromEntries(
    Object.entries(likelihoods).map(([name, { logLikelihood }]) => [
      name,
      Object.fromEntries(
        Object.entries(histories).map(([kind, history]) => [
          kind,
          microseconds((zRe) => logLikelihood(history(zRe)), name.startsWith("kde") ? 100 : 600),
        ]),
      ),
    ]),
  ),
);
console.log(
  `The whole of evaluate: ${microseconds((zRe) => exact.evaluate(histories.tanh(zRe)))} µs`,
);
const early = tanhHistory({ tau: 0.2 });
console.log(
  `The integral equation: ${(1e3 * leastSeconds(20, () => exact.logLikelihood(early))).toFixed(1)} ms`,
);

const folder = mkdtempSync(join(tmpdir(), "cmb-bench-"));
const table = join(folder, "history.txt");
writeFileSync(
  table,
  linspace(0, 50, 1e5)
    .map((z) => `${z} ${hydrogen(8)(z)}\n`)
    .join(""),
);
const program = process.env.CMB_CLI ?? new URL("../apps/cli/dist/cmb.js", import.meta.url).pathname;
const command = (tries: number, args: string[], input?: string) => {
  const options = { input, maxBuffer: Infinity };
  const run = () => execFileSync(process.execPath, [program, "relike", ...args], options);
  return Number(leastSeconds(tries, run).toPrecision(3));
};
console.log("Seconds from start to exit");
console.table({
  "eval --z-re 8": command(10, ["eval", "--z-re", "8"]),
  "eval --z-re 8 --likelihood kde": command(3, ["eval", "--z-re", "8", "--likelihood", "kde"]),
  "eval, 10^5 rows": command(3, ["eval", table, "--fraction", "hydrogen"]),
  "serve, 10^4 requests": command(2, ["serve"], '{"z_re": 8}\n'.repeat(1e4)),
  "fit two-step": command(3, ["fit", "two-step"]),
  "fit pc": command(2, ["fit", "pc"]),
});
rmSync(folder, { recursive: true });
