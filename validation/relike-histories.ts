// The histories of the reference files, written out from their definitions there.
import { linearInterpolation } from "@cmb/core";
import { parseTable } from "@cmb/io";
import { referenceJson, referenceText } from "./reference.ts";

export const relikeColumns = (name: string) => parseTable(referenceText(`relike/${name}`)).columns;

const HELIUM = 0.2453368 / (3.9715 * (1 - 0.2453368));
const IONIZED = 1 + HELIUM;
const smooth = (x) => (1 + Math.tanh(x)) / 2;
const step = (z, { zre, dz = 0.015 * (1 + zre) }) =>
  smooth(((1 + zre) ** 1.5 - (1 + z) ** 1.5) / (1.5 * Math.sqrt(1 + zre) * dz));
const through = (z, values) =>
  linearInterpolation([-1, ...z, 51], [values[0], ...values, values.at(-1)]);

const KINDS = {
  tanh: (h) => (z) => IONIZED * step(z, h),
  twostep: (h) => (z) => (IONIZED - h.xmin) * step(z, h) + h.xmin * smooth(28 - z),
  exp: (h) => (z) => IONIZED * Math.exp(-Math.max(z - h.zend, 0) / h.scale),
  burst: (h) => (z) =>
    IONIZED * step(z, h) + (1 - step(z, h)) * h.amp * Math.exp(-(((z - h.zb) / h.width) ** 2) / 2),
  knots: (h) =>
    through(
      h.z,
      h.q.map((q) => IONIZED * q),
    ),
  pc(h) {
    const [z, ...modes] = relikeColumns("data/relike/pc.dat");
    const values = z.map((_, i) => h.m.reduce((x, m, a) => x + m * modes[a][i], 0.15));
    return through([6, ...z, 30], [IONIZED, ...values, 0]);
  },
};

/** Each case of a reference file, with its name and x_e(z). */
export function relikeCases(file: string) {
  return Object.entries(referenceJson(`relike/reference/${file}`).cases).map(([name, entry]) => {
    const first = KINDS[entry.history.kind](entry.history);
    return { ...entry, name, xe: (z) => first(z) + HELIUM * smooth((3.5 - z) / 0.5) };
  });
}
