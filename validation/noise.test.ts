import { parseTable } from "@cmb/io";
import { ilcNoise, surveyPreset } from "@cmb/noise";
import { expect, it } from "vitest";
import { referenceText } from "./reference.ts";

// TT is looser since its SZ shapes are fits, where the reference has the full templates.
const TOLERANCE = { TT: 0.03, EE: 0.005, BB: 0.005 };

it.each(["spt3g", "so", "so_goal", "s4wide", "s4deep", "act_dr6", "cmbhd"])(
  "matches the ILC curves of %s at every l",
  (name) => {
    const [ell, ...curves] = parseTable(referenceText(`noise/ilc_${name}.txt`)).columns;
    const noise = ilcNoise(surveyPreset(name));
    const errors = Object.keys(TOLERANCE).map((key, j) => [
      key,
      Math.max(...ell.map((l, i) => Math.abs(noise[key].at(l) / curves[j][i] - 1))),
    ]);
    console.log(
      `ILC, ${name}:`,
      errors.map(([key, error]) => `${key} ${(100 * error).toFixed(3)}%`).join(", "),
    );
    for (const [key, error] of errors) expect(error).toBeLessThan(TOLERANCE[key]);
  },
);
