import { basename } from "node:path";
import { InputError } from "@cmb/core";
import {
  CL_FORMATS,
  type CmbSpectraTables,
  type MatterPowerTable,
  readCmbSpectra,
  readMatterPower,
} from "@cmb/cosmology";
import { parseTable } from "@cmb/io";
import { group, type InputFiles, note, option, type SettingsOf } from "../framework/index.ts";

export const clOptions = group("Cosmology", {
  cl: option.path({
    help: "unlensed spectra from CAMB or CLASS, or raw C_l, in place of Planck 2018's",
  }),
  clFormat: option.choice(CL_FORMATS, {
    help: "the convention of --cl, which is otherwise detected",
  }),
});

export const pkOptions = group("Cosmology", {
  pk: option.path({
    help: "a linear P(k) from CAMB or CLASS for the bubble model, in place of Planck 2018's",
  }),
});

/** Undefined without `--cl`. Check the result against the fields in use with `requireSpectra`. */
export function resolveCl(
  { cl, clFormat }: SettingsOf<typeof clOptions>,
  files: InputFiles,
): CmbSpectraTables | undefined {
  if (cl === undefined) {
    if (clFormat === undefined) return undefined;
    throw new InputError("--cl-format describes a file of spectra; give that file with --cl.");
  }
  const { tables, description } = files.parseText(cl, (text) =>
    readCmbSpectra(parseTable(text), clFormat),
  );
  note(`${basename(cl)}: read ${Object.keys(tables).join(", ")} as ${description}.`);
  return tables;
}

/** Undefined without `--pk`. `linearPower` makes the result ready for the bubble model. */
export function resolvePk(
  { pk }: SettingsOf<typeof pkOptions>,
  files: InputFiles,
): MatterPowerTable | undefined {
  if (pk === undefined) return undefined;
  const { table, description } = files.parseText(pk, (text) => readMatterPower(parseTable(text)));
  note(`${basename(pk)}: read as ${description}.`);
  return table;
}
