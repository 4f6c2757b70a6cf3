// All that cmb assumes of Slurm's commands. Each fact is in the manual page named beside it.
import { execFile } from "node:child_process";
import { InputError } from "@cmb/core";

const TIMEOUT_MS = 120_000;

/** squeue(1), JOB STATE CODES: a job in any other state may yet run. */
const ENDED =
  /^(BOOT_FAIL|CANCELLED|COMPLETED|DEADLINE|FAILED|NODE_FAIL|OUT_OF_MEMORY|PREEMPTED|REVOKED|TIMEOUT)$/;

function slurm(program: string, args: readonly string[], input?: string): Promise<string> {
  // squeue(1) and scancel(1) take filters from the environment, which would hide our jobs.
  const variables = Object.entries(process.env).filter(([name]) => !/^S(QUEUE|CANCEL)_/.test(name));
  const options = { env: Object.fromEntries(variables), timeout: TIMEOUT_MS, maxBuffer: Infinity };
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, options, (cause, stdout, stderr) => {
      if (!cause) return resolve(stdout);
      const reason = stderr.trim().replaceAll("\n", "; ") || "it gave no answer";
      reject(
        cause.code === "ENOENT"
          ? new InputError(`${program} is not on the PATH; run this on a Slurm login node.`)
          : new Error(`${program} failed: ${reason}`, { cause }),
      );
    });
    // A program that exits unread has its failure reported above.
    child.stdin?.on("error", () => undefined).end(input);
  });
}

/** sbatch(1): the script comes from stdin, and --parsable prints "ID" or "ID;CLUSTER". */
export async function submit(script: string, options: readonly string[]): Promise<string> {
  const output = await slurm("sbatch", ["--parsable", ...options], script);
  const id = /^(\d+)(;.*)?$/m.exec(output)?.[1];
  if (id === undefined) throw new Error(`sbatch gave no job id: ${JSON.stringify(output)}.`);
  return id;
}

export const cancel = (id: string) => slurm("scancel", [id]);

/** The states, such as PENDING, of the jobs with this name that have not ended. */
export async function queuedStates(jobName: string): Promise<string[]> {
  const filter = [`--name=${jobName}`, "--all", "--states=all"];
  const output = await slurm("squeue", [...filter, "--array", "--noheader", "--format=%T"]);
  return output.split(/\s+/).filter((state) => state !== "" && !ENDED.test(state));
}

/** slurm.conf(5): indices stay below MaxArraySize, and max_array_tasks may set a lower limit. */
export async function arrayLimit(): Promise<number> {
  const config = await slurm("scontrol", ["show", "config"]);
  const limits = config.matchAll(/(?:^MaxArraySize *= *|\bmax_array_tasks=)(\d+)/gim);
  const limit = Math.min(...Array.from(limits, (match) => Number(match[1])));
  if (limit > 0) return limit;
  throw new InputError("This cluster allows no job arrays; run cmb inside one job instead.");
}
