import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@cmb/core";
import { reasonOf } from "./files.ts";
import type { Settings } from "./settings.ts";

export const FOLDER_FORMAT = 1;

/** What makes a run this run and no other. It is written once. See docs/run-folder.md. */
export interface Manifest {
  readonly format: number;
  readonly program: string;
  readonly command: string;
  /** By config key; without the adjustable settings and the paths of input files. */
  readonly settings: Settings;
  /** SHA-256 of each input file, by the key of its setting or else by its name. */
  readonly inputs: Readonly<Record<string, string>>;
  /** What the folder held before the run, and the run must leave alone. */
  readonly otherFiles: readonly string[];
}

/** Reads one of the JSON records in a run folder, if it is there. */
export function readRecord(path: string): unknown {
  if (!existsSync(path)) return undefined;
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (cause) {
    throw new InputError(`Cannot read ${path}: ${reasonOf(cause)}; use a new folder.`, { cause });
  }
}

export function readManifest(folder: string): Manifest | undefined {
  const manifest = readRecord(join(folder, "run", "manifest.json")) as Manifest | undefined;
  if (manifest === undefined || manifest.format <= FOLDER_FORMAT) return manifest;
  throw new InputError(
    `${folder} has format ${manifest.format}, but this cmb reads up to ${FOLDER_FORMAT}; upgrade cmb.`,
  );
}

/** A finished run's result, as it was printed. */
export interface StoredReport {
  /** As in settings.yaml. */
  readonly settings: Settings;
  readonly text: string;
  readonly json: object;
}

export const readStoredReport = (folder: string) =>
  readRecord(join(folder, "run", "report.json")) as StoredReport | undefined;

/** The first key, among `keys`, whose values differ. */
export const differingKey = (
  a: Settings,
  b: Settings,
  keys = Object.keys({ ...a, ...b }),
): string | undefined => keys.find((key) => JSON.stringify(a[key]) !== JSON.stringify(b[key]));

/** In words, the first thing that makes `wanted` another run than `stored`. */
export function difference(stored: Manifest, wanted: Manifest): string | undefined {
  if (stored.command !== wanted.command) return `it is from cmb ${stored.command}`;
  const setting = differingKey(stored.settings, wanted.settings);
  const input = differingKey(stored.inputs, wanted.inputs);
  if (setting !== undefined) {
    const show = ({ settings, inputs }: Manifest) =>
      setting in inputs ? "a file" : (JSON.stringify(settings[setting]) ?? "not set");
    return `${setting} is ${show(stored)} there and ${show(wanted)} here`;
  }
  return input === undefined ? undefined : `the input file for ${input} differs`;
}
