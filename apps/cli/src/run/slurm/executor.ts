import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@cmb/core";
import type { RunFolder } from "../../framework/folder.ts";
import { note, type Report, startProgress } from "../../framework/index.ts";
import type { Job, WorkerSource } from "../job.ts";
import { onInterrupt } from "../local.ts";
import { defaultThreads, type ExecutorSettings } from "../options.ts";
import { replay } from "../replay.ts";
import { readState } from "../state.ts";
import { countTasks, readStatus } from "../status.ts";
import { taskKey, TaskStore } from "../store.ts";
import { Threads } from "../threads.ts";
import { jobNameOf, readBatch, shellQuote, tasksOfJob } from "./batch.ts";
import { queuedStates } from "./client.ts";
import { previewRound, submitRound } from "./submit.ts";

/** squeue(1) asks programs to call it sparingly, so the pauses grow to this. */
const LONGEST_PAUSE_SECONDS = 60;
const TOLERATED_SQUEUE_FAILURES = 5;

/** One job of an array. Its script has moved it to the batch's folder. */
async function work(worker: WorkerSource, store: TaskStore): Promise<undefined> {
  const tasks = tasksOfJob(readBatch("."), Number(process.env.SLURM_ARRAY_TASK_ID));
  const count = defaultThreads();
  note(`Running ${tasks.length} tasks on ${count} threads.`);
  const threads = new Threads(worker, count);
  await threads.run(tasks, store).finally(() => threads.close());
}

/** How many attempts in a row have finished no task, counting the one that has just ended. */
function countFruitless(store: TaskStore): number {
  const { tasks, fruitlessAttempts } = readBatch(".");
  return tasks.some((task) => store.get(taskKey(task))) ? 0 : fruitlessAttempts + 1;
}

/** Queued jobs keep the precision that they were submitted with. */
function refuseOtherGoal(folder: RunFolder): void {
  const key = folder.changedGoal(readState(folder.path)?.settings ?? folder.config);
  if (key === undefined) return;
  throw new InputError(
    `Jobs with another --${key} are queued for ${folder.path}; wait for them, or run "scancel --name ${jobNameOf(folder.path)}".`,
  );
}

async function waitForJobs(folder: string, store: TaskStore): Promise<void> {
  const progress = startProgress("Tasks");
  let failures = 0;
  for (let pause = 1; ; pause = Math.min(1.05 * pause, LONGEST_PAUSE_SECONDS)) {
    try {
      const states = await queuedStates(jobNameOf(folder));
      if (states.length === 0) break;
      const { done, expected } = countTasks(folder, store);
      progress.update(done, expected, `${states.length} jobs queued or running`);
      failures = 0;
    } catch (error) {
      if (++failures > TOLERATED_SQUEUE_FAILURES) throw error;
    }
    await sleep(1000 * pause * 2 ** failures);
  }
  progress.stop();
}

/**
 * Each round is a job array followed by a job that replays the plan and submits what is missing,
 * or saves the result. So the chain needs no process on the login node, and no locks.
 */
export async function runOnSlurm<Outcome, Result>(
  job: Job<Outcome, Result>,
  settings: ExecutorSettings,
  folder: RunFolder,
): Promise<Report | undefined> {
  const store = new TaskStore({ path: folder.path, manifest: folder.check() });
  if (settings.slurmStep === "work") return work(job.worker, store);
  const step = replay(job.plan, store).next();
  if (step.done) return job.report(step.value);
  const round = step.value;

  if (settings.dryRun) {
    const json = await previewRound(round, settings, folder);
    return { json, text: json.script.trimEnd(), unsaved: true };
  }
  const queued = await queuedStates(jobNameOf(folder.path));
  if (settings.slurmStep === "next") {
    // Two chains arise if a job is requeued or a command is given twice at once. One is enough.
    if (queued.includes("PENDING")) return undefined;
    const fruitless = countFruitless(store);
    if (fruitless > settings.retries) {
      throw new Error(`Gave up after ${fruitless} attempts in a row finished no task.`);
    }
    note(await submitRound(round, settings, folder, fruitless));
    return undefined;
  }

  const isQueued = queued.length > 0;
  if (isQueued) refuseOtherGoal(folder);
  note(
    isQueued ? "This run's jobs are already queued." : await submitRound(round, settings, folder),
  );
  const jobName = jobNameOf(folder.path);
  const follow = `cmb status ${shellQuote(folder.path)}`;
  const advice = `The jobs go on by themselves. Follow them with "${follow}"; stop them with "scancel --name ${jobName}".`;
  if (settings.detach) {
    return { json: { state: "queued", jobName, folder: folder.path }, text: advice, unsaved: true };
  }
  note(advice);
  onInterrupt(`Stopped waiting. ${advice}`);
  await waitForJobs(folder.path, store);
  const report = folder.storedReport();
  if (report) return report;
  const { failures } = await readStatus(folder.path);
  const reason = failures.at(0)?.reason ?? "its jobs were cancelled.";
  throw new Error(
    `The run stopped unfinished (see ${follow}, and repeat this command to go on): ${reason}`,
  );
}
