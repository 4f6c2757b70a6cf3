import { spawn } from "node:child_process";
import { once } from "node:events";

export interface Namespace {
  /** Runs the rest of a command line inside. */
  readonly prefix: string[];
  close(): Promise<unknown>;
}

/**
 * Keeps open the namespace that `launcher` makes for the command appended to it. That command
 * ends with its stdin, so nothing outlives the test process. `variables` are carried into `prefix`.
 */
export async function holdNamespace(
  launcher: string[],
  kind: "--net" | "--mount",
  variables: string[] = [],
): Promise<Namespace> {
  const report = `echo $$ ${variables.map((name) => `${name}=$${name}`).join(" ")}; exec cat`;
  const holder = spawn(launcher[0], [...launcher.slice(1), "sh", "-c", report], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(holder, "close");
  const [line] = await Promise.race([once(holder.stdout, "data"), closed]);
  if (!Buffer.isBuffer(line)) throw new Error(`${launcher[0]} failed; it needs root.`);
  const [pid, ...settings] = String(line).trim().split(" ");
  return {
    prefix: ["nsenter", "--target", pid, kind, "env", ...settings],
    close: () => (holder.stdin.end(), closed),
  };
}
