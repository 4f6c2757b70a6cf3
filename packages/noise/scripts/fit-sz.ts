// Fits the shapes of the thermal and kinetic SZ spectra, and prints the coefficients of ../src/sz.ts.
// Usage: tsx fit-sz.ts FILE, with columns l, D_tSZ and D_kSZ for every l, both 1 at l = 3000.
import { readFileSync } from "node:fs";
import { linspace, matrixProduct, timesVector, transpose } from "@cmb/core";
import { inverse } from "@cmb/core/matrix";
import { parseTable } from "@cmb/io";
import { SZ_RANGE, szBasis, szShape } from "../src/sz.ts";

const [ell, ...templates] = parseTable(readFileSync(process.argv[2], "utf8")).columns;
const rows = linspace(Math.log(SZ_RANGE.first), Math.log(SZ_RANGE.last), 400).map((logL) =>
  ell.indexOf(Math.round(Math.exp(logL))),
);
const design = rows.map((row) => szBasis(ell[row]));
const leastSquares = matrixProduct(
  inverse(matrixProduct(transpose(design), design)),
  transpose(design),
);

["thermal", "kinetic"].forEach((name, j) => {
  const target = rows.map((row) => Math.log(templates[j][row] / szShape([], ell[row])));
  const fit = timesVector(leastSquares, target).map((value) => Number(value.toPrecision(5)));
  const errors = rows.map((row) => Math.abs(szShape(fit, ell[row]) / templates[j][row] - 1));
  console.log(name, fit, `off by at most ${(100 * Math.max(...errors)).toFixed(1)}%`);
});
