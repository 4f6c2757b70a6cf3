import type { Plan, Task } from "@cmb/core";
import type { Report } from "../framework/index.ts";

/** A worker script, whose default export comes from `serveTasks`, and the data it is given. */
export interface WorkerSource {
  readonly script: URL;
  /** Copied to each thread, so it may hold typed arrays but no functions. */
  readonly data: unknown;
}

/** A long computation. A Slurm job rebuilds it by running the command again on the same settings. */
export interface Job<Outcome, Result> {
  readonly plan: Plan<Task, Outcome, Result>;
  readonly worker: WorkerSource;
  report(result: Result): Report | Promise<Report>;
  /** A few words on the answer so far, for the progress bar. */
  summarize?(provisional: Result): string;
}
