import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "@cmb/core";

export const sha256 = (data: string | Uint8Array): string =>
  createHash("sha256").update(data).digest("hex");

/** The system's own words for a failed file operation, such as "no space left on device". */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Reads the user's files and remembers their checksums. */
export class InputFiles {
  /** By absolute path. */
  readonly checksums = new Map<string, string>();

  bytes(path: string): Uint8Array {
    try {
      const bytes = readFileSync(path);
      this.checksums.set(resolve(path), sha256(bytes));
      return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    } catch (cause) {
      throw new InputError(`Cannot read ${path}: ${reasonOf(cause)}; check the path.`, { cause });
    }
  }

  text(path: string): string {
    return new TextDecoder().decode(this.bytes(path));
  }

  /** Parses a file's bytes, and puts its name before any InputError that `parse` throws. */
  parseBytes<T>(path: string, parse: (bytes: Uint8Array) => T): T {
    const bytes = this.bytes(path);
    try {
      return parse(bytes);
    } catch (cause) {
      if (!(cause instanceof InputError)) throw cause;
      throw new InputError(`${basename(path)}: ${cause.message}`, { cause });
    }
  }

  /** As `parseBytes`, for text. */
  parseText<T>(path: string, parse: (text: string) => T): T {
    return this.parseBytes(path, (bytes) => parse(new TextDecoder().decode(bytes)));
  }

  /** The plain data in a YAML file. */
  async yaml(path: string): Promise<unknown> {
    const { parseDocument } = await import("./yaml.ts");
    return this.parseText(path, (text) => {
      const document = parseDocument(text);
      const problem = document.errors.at(0)?.message.split(/:?\n/)[0];
      if (problem !== undefined) throw new InputError(`${problem}; correct the YAML.`);
      return document.toJS() as unknown;
    });
  }
}

/** A name beside `path` that no other process, on any machine, will choose. */
export const scratchPath = (path: string): string => join(dirname(path), `.${randomUUID()}.tmp`);

/** Readers see the old file or the whole new one, whenever the writer is stopped. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const scratch = scratchPath(path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(scratch, data, { flush: true });
    renameSync(scratch, path);
  } catch (cause) {
    if (existsSync(scratch)) rmSync(scratch);
    throw new Error(`Cannot write ${path}: ${reasonOf(cause)}.`, { cause });
  }
}
