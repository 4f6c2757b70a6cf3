import type { Plan, Task } from "@cmb/core";
import { taskKey, type TaskStore } from "./store.ts";

/** The part of a round that is still to be done. */
export interface PendingRound<Result> {
  /** In the round's order. */
  readonly tasks: readonly Task[];
  /** How many other tasks the run has asked for, all of them finished. */
  readonly done: number;
  readonly expectedLater: number;
  readonly provisional?: Result;
}

/** Feeds a plan the stored outcomes, and pauses whenever it needs some that the store lacks. */
export function* replay<Outcome, Result>(
  plan: Plan<Task, Outcome, Result>,
  store: TaskStore,
): Generator<PendingRound<Result>, Result> {
  const asked = new Set<string>();
  let step = plan.next();
  while (!step.done) {
    const round = step.value;
    const keys = round.tasks.map(taskKey);
    const missing = new Map<string, Task>();
    keys.forEach((key, index) => {
      asked.add(key);
      if (!store.get(key)) missing.set(key, round.tasks[index]);
    });
    if (missing.size > 0) {
      yield { ...round, tasks: [...missing.values()], done: asked.size - missing.size };
    }
    const outcomes = keys.map((key) => {
      const finished = store.get(key);
      if (!finished) throw new Error(`Task ${key} has no outcome.`);
      return JSON.parse(finished.outcomeJson) as Outcome;
    });
    step = plan.next(outcomes);
  }
  return step.value;
}
