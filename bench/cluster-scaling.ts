// How the SPT-3G forecast scales on a cluster; docs/cluster.md has the figures. Run with:
// pnpm exec tsup --config bench/tsup.config.ts bench/cluster-scaling.ts && node bench/dist/cluster-scaling.js
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import {
  DEFAULT_GRID,
  DEFAULT_MODEL,
  type ForecastStudy,
  studyPlan,
  studyRunner,
} from "@cmb/analysis";
import { mean, runPlan, sum, type Task } from "@cmb/core";
import type { Effort, MuseTask } from "@cmb/muse";
import { surveyPreset } from "@cmb/noise";
import { formatTable } from "../apps/cli/src/framework/format.ts";
import { FOLDER_FORMAT } from "../apps/cli/src/framework/manifest.ts";
import { replay } from "../apps/cli/src/run/replay.ts";
import { type Finished, TaskStore } from "../apps/cli/src/run/store.ts";

const CORES = [1, 10, 100, 1000];
const EFFORTS = [{ precision: 0.03 }, { precision: 0.01 }, { sims: 1000 }, { sims: 10_000 }];

const study: ForecastStudy = {
  kind: "forecast",
  model: { ...DEFAULT_MODEL, instrument: { kind: "survey", survey: surveyPreset("spt3g") } },
  grid: DEFAULT_GRID,
  seed: 1,
};

/** CPU time, which other work on the machine disturbs less than it does the clock. */
function timed<T>(work: () => T): { value: T; seconds: number } {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { value, seconds: (user + system) / 1e6 };
}

const measured: Record<string, Finished[]> = { score: [], response: [] };
const setup = timed(() => studyRunner(study));
runPlan(studyPlan(study, { sims: 40 }), (task) => {
  const { value, seconds } = timed(() => setup.value(task));
  measured[(task as MuseTask).kind].push({ outcomeJson: JSON.stringify(value), seconds });
  return value;
});
console.log(`Setting up a thread: ${setup.seconds.toFixed(2)} s`);
for (const [kind, tasks] of Object.entries(measured)) {
  const seconds = tasks.map((task) => task.seconds);
  console.log(
    `${tasks.length} ${kind} tasks: mean ${mean(seconds).toFixed(2)} s, longest ${Math.max(...seconds).toFixed(2)} s`,
  );
}

/** Stands in for any task, by going round the measured ones of its kind. */
function standIn(task: Task): Finished {
  const { kind, index } = task as MuseTask;
  return measured[kind][index % measured[kind].length];
}

/** Until the last of `cores` one-core jobs ends, with the tasks dealt to them in turn. */
function roundSeconds(tasks: readonly Task[], cores: number): number {
  const jobs = new Array<number>(cores).fill(setup.seconds);
  tasks.forEach((task, index) => (jobs[index % cores] += standIn(task).seconds));
  return Math.max(...jobs);
}

/** Drives the real plan through a real run folder, reading it afresh after each round as a cluster does. */
function scaling(effort: Partial<Effort>): (string | number)[] {
  const path = mkdtempSync(`${tmpdir()}/cmb-`);
  const manifest = {
    format: FOLDER_FORMAT,
    program: "",
    command: "",
    settings: {},
    inputs: {},
    otherFiles: [],
  };
  const rounds: (readonly Task[])[] = [];
  let reduction = 0;
  for (;;) {
    const store = new TaskStore({ path, manifest });
    const { value: step, seconds } = timed(() => replay(studyPlan(study, effort), store).next());
    reduction += seconds;
    if (step.done) break;
    rounds.push(step.value.tasks);
    for (const task of step.value.tasks) store.put(task, standIn(task));
  }
  rmSync(path, { recursive: true });
  const totals = CORES.map(
    (cores) => reduction + sum(rounds.map((tasks) => roundSeconds(tasks, cores))),
  );
  return [
    Object.entries(effort).flat().join(" "),
    rounds.map((tasks) => tasks.length).join("+"),
    reduction.toFixed(2),
    ...totals.map(Math.round),
  ];
}

const header = [
  "effort",
  "tasks by round",
  "reduction (s)",
  ...CORES.map((cores) => `${cores} cores (s)`),
];
console.log(formatTable([header, ...EFFORTS.map(scaling)]));
