import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "@cmb/core";
import type { Report } from "./command.ts";
import { type InputFiles, reasonOf, scratchPath, writeAtomically } from "./files.ts";
import { toJson } from "./format.ts";
import { difference, FOLDER_FORMAT, type Manifest, readManifest } from "./manifest.ts";
import { keyOf, type Options } from "./options.ts";
import { CONFIG_VERSION, saveSettings, type Settings } from "./settings.ts";
import { programVersion } from "./version.ts";

/** The command that the user gave. */
export interface Invocation {
  readonly command: string;
  readonly options: Options;
  readonly settings: Settings;
  readonly files: InputFiles;
}

async function draw(name: string, spec: object) {
  try {
    const { renderFigure } = await import("../figures.ts");
    return await renderFigure(spec as Parameters<typeof renderFigure>[0]);
  } catch (cause) {
    throw new Error(`The results are saved, but not the figure ${name}: ${reasonOf(cause)}`, {
      cause,
    });
  }
}

/** The folder of `--out`. It belongs to one run, and nothing in it is replaced by another's. */
export class RunFolder {
  private isClaimed = false;

  constructor(
    readonly path: string,
    readonly invocation: Invocation,
  ) {
    if (existsSync(path) && !statSync(path).isDirectory()) {
      throw new InputError(`--out is ${path}, which is a file; give a folder.`);
    }
  }

  /** The settings in the form that `--config` reads. */
  get config(): Settings {
    const { options, settings } = this.invocation;
    return { version: CONFIG_VERSION, ...saveSettings(options, settings) };
  }

  /** Refuses a folder that holds another run. Call it once the inputs have been read. */
  check(): Manifest {
    const wanted = this.manifest();
    const stored = readManifest(this.path);
    const reason =
      stored &&
      (difference(stored, wanted) ??
        (stored.program !== wanted.program &&
          `it is from cmb ${stored.program}, whose digits may differ from ${wanted.program}`));
    if (reason) {
      throw new InputError(`${this.path} holds a different run: ${reason}; choose another --out.`);
    }
    return this.refuseOverwriting(stored ?? wanted, ["run", "settings.yaml", "results.json"]);
  }

  /** Makes the folder this run's. Of two processes that try at once, one rename wins. */
  async claim(): Promise<void> {
    if (this.isClaimed) return;
    const { stringify } = await import("yaml");
    const manifest = this.check();
    const records = join(this.path, "run");
    if (!existsSync(records)) {
      const scratch = scratchPath(records);
      try {
        mkdirSync(scratch, { recursive: true });
        writeAtomically(join(scratch, "manifest.json"), `${JSON.stringify(manifest, null, 2)}\n`);
        renameSync(scratch, records);
      } catch (cause) {
        if (existsSync(scratch)) rmSync(scratch, { recursive: true });
        if (!existsSync(records)) {
          const reason = reasonOf((cause as Error).cause ?? cause);
          throw new Error(`Cannot write to ${this.path}: ${reason}.`, { cause });
        }
      }
    }
    this.check();
    writeAtomically(join(this.path, "settings.yaml"), stringify(this.config));
    this.isClaimed = true;
  }

  async save(report: Report): Promise<void> {
    const files = { ...(await report.files?.()) };
    await this.claim();
    this.write({ ...files, "results.json": `${toJson(report.json)}\n` });
    for (const [name, spec] of Object.entries((await report.figures?.()) ?? {})) {
      const { svg, png } = await draw(name, spec);
      this.write({ [`${name}.svg`]: svg, [`${name}.png`]: png });
    }
  }

  private write(files: Readonly<Record<string, string | Uint8Array>>): void {
    this.refuseOverwriting(this.check(), Object.keys(files));
    for (const [name, data] of Object.entries(files)) writeAtomically(join(this.path, name), data);
  }

  private refuseOverwriting(manifest: Manifest, names: readonly string[]): Manifest {
    const paths = names
      .filter((name) => manifest.otherFiles.includes(name))
      .map((name) => join(this.path, name));
    const taken = paths.find((path) => existsSync(path));
    if (taken === undefined) return manifest;
    throw new InputError(`${taken} is not from this run; move it, or choose another --out.`);
  }

  private manifest(): Manifest {
    const { command, options, settings, files } = this.invocation;
    const fixed = Object.entries(options).filter(([, option]) => !option.adjustable);
    // A file is known by its contents, so that it may be moved.
    const inputs = [...files.checksums].map(([path, checksum]) => {
      const names = Object.keys(options).filter((name) => settings[name] === path);
      return (names.length > 0 ? names.map(keyOf) : [basename(path)]).map((key) => [key, checksum]);
    });
    const others = fixed.filter(([name]) => !files.checksums.has(settings[name] as string));
    return {
      format: FOLDER_FORMAT,
      program: programVersion,
      command,
      settings: saveSettings(Object.fromEntries(others), settings),
      inputs: Object.fromEntries(inputs.flat()) as Manifest["inputs"],
      otherFiles: existsSync(this.path) ? readdirSync(this.path) : [],
    };
  }
}
