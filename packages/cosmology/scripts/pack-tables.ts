// Thins CAMB's tables to the rows that interpolation needs, and writes them to ../data.
// Usage: tsx pack-tables.ts FOLDER, where FOLDER holds cl.txt and pk_linear.txt (see ../README.md).
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cubicSpline } from "@cmb/core";
import { parseTable } from "@cmb/io";
import { tabulatedSpectrum } from "../src/spectrum.ts";

/** Relative, and below CAMB's own accuracy of about 1e-3. */
const TOLERANCE = 1e-4;
const REDSHIFTS = [0, 0.25, 0.5, 1, 1.5, 2, 3, 4, 6, 10, 16, 30, 50];

const round = (value: number) => Number(value.toPrecision(6));
const pick = (values: number[], rows: number[]) => rows.map((row) => round(values[row]));

function read(name: string): Record<string, number[]> {
  const { names = [], columns } = parseTable(readFileSync(join(process.argv[2], name), "utf8"));
  return Object.fromEntries(names.map((column, j) => [column, columns[j]]));
}

function write(name: string, record: object): void {
  writeFileSync(new URL(`../data/${name}.json`, import.meta.url), `${JSON.stringify(record)}\n`);
}

/** Starts from the two end rows, and halves each gap that holds an error above the tolerance. */
function neededRows(count: number, errors: (rows: number[]) => number[]): number[] {
  for (let rows = [0, count - 1]; ;) {
    const error = errors(rows);
    const added = rows.slice(1).flatMap((end, i) => {
      const isOff = error.slice(rows[i] + 1, end).some((value) => Math.abs(value) > TOLERANCE);
      return isOff ? [(rows[i] + end) >> 1] : [];
    });
    if (added.length === 0) return rows;
    rows = [...rows, ...added].sort((a, b) => a - b);
  }
}

function packSpectra(cl: Record<string, number[]>, suffix: string, names: string[]) {
  const [TT, EE] = [cl[`TT${suffix}`], cl[`EE${suffix}`]];
  const ell = cl.l.filter((_, i) => TT[i] > 0);
  const entries = names.map((name) => {
    const values = cl[name + suffix];
    const scale = (i: number) => (name === "TE" ? Math.sqrt(TT[i] * EE[i]) : values[i]);
    const table = (rows: number[]) => ({ ell: pick(ell, rows), values: pick(values, rows) });
    const rows = neededRows(ell.length, (kept) => {
      const spectrum = tabulatedSpectrum(table(kept));
      return ell.map((l, i) => (spectrum.at(l) - values[i]) / scale(i));
    });
    return [name, table(rows)] as const;
  });
  return Object.fromEntries(entries);
}

function packPower(pk: Record<string, number[]>) {
  const power = REDSHIFTS.map((z) => pk[`z=${z}`]);
  const rows = neededRows(pk.k.length, (kept) => {
    const curve = cubicSpline(pick(pk.k, kept).map(Math.log), pick(power[0], kept).map(Math.log));
    return pk.k.map((k, i) => curve(Math.log(k)) - Math.log(power[0][i]));
  });
  return {
    kPerMpc: pick(pk.k, rows),
    redshifts: REDSHIFTS,
    powerMpc3: power.map((values) => pick(values, rows)),
  };
}

const cl = read("cl.txt");
write("unlensed", packSpectra(cl, "", ["TT", "EE", "TE", "PP"]));
write("lensed", packSpectra(cl, "_lensed", ["TT", "EE", "BB", "TE"]));
write("tensor", packSpectra(cl, "_tensor", ["TT", "EE", "BB", "TE"]));
write("matter-power", packPower(read("pk_linear.txt")));
