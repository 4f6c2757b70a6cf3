import { InputError } from "@cmb/core";
import { readManifest, readStoredReport } from "../framework/manifest.ts";
import {
  batchPath,
  jobNameOf,
  loggedError,
  logPath,
  readBatch,
  tasksOfJob,
} from "./slurm/batch.ts";
import { queuedStates } from "./slurm/client.ts";
import { readState, type RunState } from "./state.ts";
import { storedTaskCount, taskKey, TaskStore } from "./store.ts";

export interface Failure {
  readonly reason: string;
  /** The tasks that the failed job left undone. */
  readonly tasks?: readonly string[];
  readonly log?: string;
}

/** Progress as of the last round started. `expected` includes a guess at later rounds. */
export function countTasks(folder: string, store: TaskStore) {
  const { done = 0, waiting = [], expectedLater = 0 } = readState(folder) ?? {};
  return {
    done: done + waiting.filter((key) => store.get(key)).length,
    expected: done + waiting.length + expectedLater,
  };
}

/** While jobs are queued, only an error in a log shows failure; afterwards, any task undone. */
function batchFailures(path: string, store: TaskStore, isQueued: boolean): Failure[] {
  const batch = readBatch(path);
  const failures: Failure[] = [];
  for (let job = 0; job < batch.jobs; job++) {
    const undone = tasksOfJob(batch, job).filter((task) => !store.get(taskKey(task)));
    const log = logPath(path, job);
    const reason = undone.length > 0 && (loggedError(log) ?? (!isQueued && UNEXPLAINED));
    if (reason) failures.push({ reason, tasks: undone.map(({ id }) => id), log });
  }
  const log = logPath(path, "next");
  const reason = loggedError(log);
  return reason === undefined ? failures : [...failures, { reason, log }];
}

const UNEXPLAINED = "The job was cancelled or killed before it finished.";

async function slurmStatus(folder: string, batch: string, store: TaskStore) {
  const jobName = jobNameOf(folder);
  // The folder may have been copied to a machine that has no Slurm.
  const queued = await queuedStates(jobName).catch(() => undefined);
  const failures = batchFailures(batchPath(folder, batch), store, queued?.length !== 0);
  const running = queued?.filter((state) => state !== "PENDING").length ?? 0;
  if (queued === undefined) return { state: "unfinished", failures } as const;
  if (queued.length === 0) return { state: "failed", failures } as const;
  const jobs = { name: jobName, running, pending: queued.length - running };
  return { state: running > 0 ? "running" : "queued", failures, jobs } as const;
}

/** A local run leaves no sign of life, so "unfinished" covers both running and stopped. */
const localStatus = (state: RunState | undefined) =>
  state?.error === undefined
    ? ({ state: "unfinished", failures: [] } as const)
    : ({ state: "failed", failures: [{ reason: state.error }] } as const);

export interface Status {
  readonly command: string;
  readonly program: string;
  readonly state: "finished" | "running" | "queued" | "unfinished" | "failed";
  readonly tasks: { readonly done: number; readonly expected: number };
  readonly failures: readonly Failure[];
  readonly jobs?: { readonly name: string; readonly running: number; readonly pending: number };
}

/** Reads any version's run folder, and changes nothing in it. */
export async function readStatus(folder: string): Promise<Status> {
  const manifest = readManifest(folder);
  if (!manifest) throw new InputError(`${folder} holds no run; give a folder made by --out.`);
  const store = new TaskStore({ path: folder, manifest });
  const state = readState(folder);
  const report = readStoredReport(folder);
  const tasks = countTasks(folder, store);
  const run = { command: manifest.command, program: manifest.program };
  if (report && !state) {
    const done = storedTaskCount(folder);
    return { ...run, state: "finished", tasks: { done, expected: done }, failures: [] };
  }
  const status = state?.batch ? await slurmStatus(folder, state.batch, store) : localStatus(state);
  return { ...run, ...status, tasks };
}
