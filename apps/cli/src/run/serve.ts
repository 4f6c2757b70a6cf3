import { workerData } from "piscina";
import type { Finished } from "./store.ts";

/** Errors travel as plain records, since cloning one between threads loses its name. */
export type Reply = Finished | { readonly error: Pick<Error, "name" | "message" | "stack"> };

/** JSON would turn NaN and infinities into null, which arithmetic then takes for zero. */
function finiteOnly(key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new Error(`its outcome holds ${value} at "${key}".`);
  }
  return ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
}

/** Makes the default export of a worker script. `makeRunner` is called once in each thread. */
export function serveTasks<T>(
  makeRunner: (data: never) => Promise<(task: T) => unknown>,
): (task: T) => Promise<Reply> {
  let runner: Promise<(task: T) => unknown> | undefined;
  return async (task) => {
    try {
      const run = await (runner ??= makeRunner(workerData as never));
      const start = performance.now();
      const outcomeJson = JSON.stringify(run(task), finiteOnly);
      return { outcomeJson, seconds: Math.round(performance.now() - start) / 1000 };
    } catch (error) {
      const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
      return { error: { name, message, stack } };
    }
  };
}
