import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

/** The built program, or another build named by CMB_CLI. */
export const program = resolve(
  process.env.CMB_CLI ?? fileURLToPath(new URL("../dist/cmb.js", import.meta.url)),
);

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  stdin?: string;
  /** Another program to run instead. */
  program?: string;
  /** A command that runs the rest of the line, such as nsenter. */
  prefix?: string[];
}

/** Starts cmb, for tests that signal it on its way. */
export function startCmb(args: string[], options: RunOptions = {}) {
  const node = [...(options.prefix ?? []), process.execPath];
  const child = spawn(node[0], [...node.slice(1), options.program ?? program, ...args], {
    cwd: options.cwd,
    env: { ...process.env, ...options.env },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  child.stdin.end(options.stdin);
  const finished = new Promise<Finished>((done) => {
    child.on("close", (code) => done({ code, ...output }));
  });
  return { child, finished };
}

export const cmb = (args: string[], options?: RunOptions) => startCmb(args, options).finished;

/** Runs with --json, expects success, and returns the object. */
export async function cmbJson(args: string[], options?: RunOptions) {
  const { code, stdout, stderr } = await cmb([...args, "--json"], options);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Expects bad input (exit 2, nothing on stdout, one error line last), and returns that line. */
export async function cmbRefusal(args: string[], options?: RunOptions) {
  const { code, stdout, stderr } = await cmb(args, options);
  expect(code, stderr).toBe(2);
  expect(stdout).toBe("");
  const line = stderr.trimEnd().split("\n").at(-1);
  expect(line).toMatch(/^cmb: /);
  return line;
}

/** A folder holding `files`, removed when the current test ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "cmb-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  return folder;
}
