import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** The path of a reference file. A missing one fails the check that reads it. */
export function referencePath(name: string): string {
  const folder = process.env.CMB_REFERENCE_DATA;
  if (!folder) throw new Error("Set CMB_REFERENCE_DATA to the folder of reference data.");
  return resolve(folder, name);
}

export const referenceBytes = (name: string) => new Uint8Array(readFileSync(referencePath(name)));
export const referenceText = (name: string) => readFileSync(referencePath(name), "utf8");
export const referenceJson = (name: string) => JSON.parse(referenceText(name));
