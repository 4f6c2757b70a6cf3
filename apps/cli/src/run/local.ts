import { InputError } from "@cmb/core";
import type { RunFolder } from "../framework/folder.ts";
import { note, startProgress } from "../framework/index.ts";
import type { Job } from "./job.ts";
import { replay } from "./replay.ts";
import { type RunState, stateOf, writeState } from "./state.ts";
import { TaskStore } from "./store.ts";
import { Threads } from "./threads.ts";

const RESUME = "Finished tasks are kept: the same command goes on from them";

/** Makes Ctrl-C print `advice` and exit at once, with the shell's code for it. */
export function onInterrupt(advice: string): void {
  process.once("SIGINT", () => {
    note(advice);
    process.exit(130);
  });
}

function recordFailure(folder: RunFolder, state: RunState, error: Error): void {
  // Input refused before any work was done leaves the folder free for the corrected command.
  if (error instanceof InputError && folder.releaseIfUnused()) return;
  if (!(error instanceof InputError)) note(`${RESUME}, once the error is dealt with.`);
  try {
    writeState(folder.path, { ...state, error: error.message });
  } catch {
    // The disk may be full, and the error that matters is the first.
  }
}

/** Runs a job on this machine's threads, doing only the tasks that the folder lacks. */
export async function runLocally<Outcome, Result>(
  job: Job<Outcome, Result>,
  threadCount: number,
  folder: RunFolder | undefined,
): Promise<Result> {
  const store = new TaskStore(folder && { path: folder.path, manifest: folder.check() });
  const rounds = replay(job.plan, store);
  let step = rounds.next();
  if (step.done) return step.value;

  onInterrupt(`Stopped. ${folder ? RESUME : "With --out DIR, a stopped run can go on later"}.`);
  const threads = new Threads(job.worker, threadCount);
  const progress = startProgress("Tasks");
  let state: RunState | undefined;
  try {
    for (; !step.done; step = rounds.next()) {
      const { tasks, expectedLater, provisional } = step.value;
      let { done } = step.value;
      const total = done + tasks.length + expectedLater;
      const detail = provisional && job.summarize?.(provisional);
      if (folder) {
        await folder.claim();
        state = stateOf(step.value, folder.config);
        writeState(folder.path, state);
      }
      progress.update(done, total, detail);
      await threads.run(tasks, store, () => progress.update(++done, total, detail));
    }
    return step.value;
  } catch (error) {
    if (folder && state) recordFailure(folder, state, error as Error);
    throw error;
  } finally {
    progress.stop();
    await threads.close();
  }
}
