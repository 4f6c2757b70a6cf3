import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { writeAtomically } from "../../framework/files.ts";
import type { RunFolder } from "../../framework/folder.ts";
import type { ExecutorSettings } from "../options.ts";
import type { PendingRound } from "../replay.ts";
import { stateOf, writeState } from "../state.ts";
import {
  type Batch,
  batchPath,
  batchScript,
  coresPerJob,
  outputOption,
  sbatchOptions,
  type Step,
} from "./batch.ts";
import { arrayLimit, cancel, submit } from "./client.ts";

type Round = PendingRound<unknown>;

function prepare(
  { tasks }: Round,
  settings: ExecutorSettings,
  folder: RunFolder,
  { jobLimit, fruitlessAttempts }: { jobLimit: number; fruitlessAttempts: number },
) {
  const useful = Math.ceil(tasks.length / coresPerJob(settings));
  const jobs = Math.min(useful, settings.maxJobs, jobLimit);
  const batch: Batch = { tasks, jobs, fruitlessAttempts };
  const name = `${new Date().toISOString().replace(/[-:]|\..*/g, "")}-${randomUUID().slice(0, 8)}`;
  const path = batchPath(folder.path, name);
  const jobOf = (step: Step) => {
    const options = sbatchOptions(step, folder.path, batch, settings);
    const run = { command: folder.invocation.command, folder: folder.path, batch: path };
    return {
      options: [...options, outputOption(step, path)],
      script: batchScript(step, options, run),
    };
  };
  return { batch, name, path, work: jobOf("work"), next: jobOf("next") };
}

/** The scripts that `submitRound` would submit. It needs no Slurm, and writes nothing. */
export async function previewRound(round: Round, settings: ExecutorSettings, folder: RunFolder) {
  const jobLimit = await arrayLimit().catch(() => Infinity);
  const { work, next } = prepare(round, settings, folder, { jobLimit, fruitlessAttempts: 0 });
  return { script: work.script, nextScript: next.script };
}

/** Submits a round's tasks as an array, and a job that takes the run further once that has ended. */
export async function submitRound(
  round: Round,
  settings: ExecutorSettings,
  folder: RunFolder,
  fruitlessAttempts = 0,
): Promise<string> {
  const limits = { jobLimit: await arrayLimit(), fruitlessAttempts };
  await folder.claim();
  const { batch, name, path, work, next } = prepare(round, settings, folder, limits);
  const files = {
    "batch.json": JSON.stringify(batch),
    "settings.json": JSON.stringify(folder.fullConfig),
    "work.sh": work.script,
    "next.sh": next.script,
  };
  for (const [file, text] of Object.entries(files)) writeAtomically(join(path, file), text);
  // SBATCH_* variables overrule a script's options, but not those on the command line.
  const arrayId = await submit(work.script, work.options);
  try {
    writeState(folder.path, { ...stateOf(round, folder.config), batch: name });
    const after = `--dependency=afterany:${arrayId}`;
    await submit(next.script, [...next.options, after]);
  } catch (error) {
    await cancel(arrayId);
    throw error;
  }
  return `Submitted ${batch.tasks.length} tasks as Slurm array ${arrayId} of ${batch.jobs} jobs.`;
}
