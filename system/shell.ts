import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";
import { root } from "../scripts/workspace.ts";

/** A user's environment: without the settings and the programs that pnpm and vitest add to it. */
const userEnvironment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|pnpm_|PNPM_|NODE_PATH$|NODE_ENV$)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

/** Runs a script in bash, with the checkout's path in $CHECKOUT. The first failing line fails it. */
export async function shell(script: string, cwd: string): Promise<string> {
  const running = promisify(execFile)("bash", ["-eo", "pipefail", "-c", script], {
    cwd,
    env: { ...userEnvironment, CHECKOUT: root },
    maxBuffer: 2 ** 26,
    timeout: 590_000,
  });
  running.child.stdin?.end();
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout;
}

/** A folder outside the checkout, which lasts until the file's tests end. */
export function outsideFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "cmb-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
