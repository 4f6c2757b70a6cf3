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

/** A task of one of several plans that run together. */
export interface PartTask<T extends Task> extends Task {
  readonly part: number;
  readonly task: T;
}

/** Runs plans side by side, sharing their rounds. Each name starts the ids of its plan's tasks. */
export function* together<T extends Task, Outcome, Result>(
  parts: readonly { readonly name: string; readonly plan: Plan<T, Outcome, Result, unknown> }[],
): Plan<PartTask<T>, Outcome, Result[], never> {
  let steps = parts.map(({ plan }) => plan.next());
  while (steps.some((step) => !step.done)) {
    const rounds = steps.map((step) => (step.done ? { tasks: [], expectedLater: 0 } : step.value));
    const tasks = rounds.flatMap((round, part) =>
      round.tasks.map((task) => ({ id: `${parts[part].name}-${task.id}`, part, task })),
    );
    const expectedLater = rounds.reduce((total, round) => total + round.expectedLater, 0);
    const outcomes = [...(yield { tasks, expectedLater })];
    steps = steps.map((step, part) =>
      step.done ? step : parts[part].plan.next(outcomes.splice(0, step.value.tasks.length)),
    );
  }
  return steps.flatMap((step) => (step.done ? [step.value] : []));
}

/** Does the tasks of `together`. They come part by part, so only the last part's runner is kept. */
export function togetherRunner<T extends Task, Outcome>(
  runnerOf: (part: number) => (task: T) => Outcome,
): (task: PartTask<T>) => Outcome {
  let current: { part: number; run: (task: T) => Outcome } | undefined;
  return ({ part, task }) => {
    if (current?.part !== part) current = { part, run: runnerOf(part) };
    return current.run(task);
  };
}

/** The same plan with its result converted. Provisional results are dropped unless converted too. */
export function* mapPlan<T extends Task, Outcome, From, To, Provisional, Converted = never>(
  plan: Plan<T, Outcome, From, Provisional>,
  convert: (result: From) => To,
  convertProvisional?: (provisional: Provisional) => Converted,
): Plan<T, Outcome, To, Converted> {
  let step = plan.next();
  while (!step.done) {
    const { provisional, ...round } = step.value;
    const converted = provisional === undefined ? undefined : convertProvisional?.(provisional);
    step = plan.next(yield { ...round, provisional: converted });
  }
  return convert(step.value);
}
