import { InputError } from "@cmb/core";
import { type Context, note, type Report } from "../framework/index.ts";
import type { Job } from "./job.ts";
import { runLocally } from "./local.ts";
import { checkExecutor, defaultThreads, type ExecutorSettings } from "./options.ts";
import { runOnSlurm } from "./slurm/executor.ts";

/** Runs or resumes a job where the settings say. A command returns what this returns. */
export async function runJob<Outcome, Result>(
  job: Job<Outcome, Result>,
  settings: ExecutorSettings,
  { folder, given }: Context,
): Promise<Report | undefined> {
  checkExecutor(settings, given);
  const earlier = folder?.reportOfAnotherVersion();
  if (earlier) {
    note(`These are the stored results of cmb ${earlier.program}.`);
    return earlier;
  }
  if (settings.executor === "local") {
    return job.report(await runLocally(job, settings.threads ?? defaultThreads(), folder));
  }
  if (folder) return runOnSlurm(job, settings, folder);
  throw new InputError(
    "--executor slurm needs --out DIR, on a disk that the cluster's nodes share.",
  );
}
