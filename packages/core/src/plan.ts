/** One independent piece of work. It is plain JSON, and so is its outcome. */
export interface Task {
  /** Safe as a file name. Under the same settings, the same task always has the same outcome. */
  readonly id: string;
}

/** Tasks that may run in any order, anywhere. */
export interface Round<T extends Task, Provisional> {
  readonly tasks: readonly T[];
  /** How many more tasks later rounds are likely to ask for; for progress bars. */
  readonly expectedLater: number;
  /** The answer so far, once there is one. */
  readonly provisional?: Provisional;
}

/**
 * A run as a pure reduction. It yields a round, is resumed with the outcomes in the round's order,
 * and in the end returns the result. Replaying it on stored outcomes resumes it, so threads,
 * clusters and restarts all give the same digits.
 */
export type Plan<T extends Task, Outcome, Result, Provisional = Result> = Generator<
  Round<T, Provisional>,
  Result,
  readonly Outcome[]
>;

/** Runs a plan to its end on this thread. */
export function runPlan<T extends Task, Outcome, Result>(
  plan: Plan<T, Outcome, Result, unknown>,
  runTask: (task: T) => Outcome,
): Result {
  let step = plan.next();
  while (!step.done) step = plan.next(step.value.tasks.map(runTask));
  return step.value;
}
