import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { Service } from "./worker.ts";

export interface Job<Result> {
  readonly status: "idle" | "running" | "done" | "cancelled" | "failed";
  /** Provisional unless the job is done. */
  readonly result?: Result;
  readonly error?: Error;
}

type Work<Result> = (service: Remote<Service>, report: (result: Result) => void) => Promise<Result>;

/**
 * Work in a worker of its own. When `key` changes the work stops and its result is dropped, so no
 * result is ever shown beside settings that did not make it.
 */
export function useJob<Result>(key: string, work: Work<Result>) {
  const [request, setRequest] = useState<{ key: string }>();
  const [job, setJob] = useState<Job<Result> & { key?: string }>({ status: "idle" });
  const active = request?.key === key ? request : undefined;
  useEffect(() => {
    if (!active) return setRequest(undefined);
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    let isLive = true;
    const update = (next: Job<Result>) => isLive && setJob({ ...next, key });
    // Ending a worker ends those that it started, and frees their memory.
    const finish = (last: Partial<Job<Result>>) => {
      if (isLive) setJob((job) => ({ ...job, ...last }));
      isLive = false;
      worker.terminate();
    };
    const fail = (error: Error) => finish({ status: "failed", error, result: undefined });
    worker.onerror = () => fail(new Error("The solver could not start; reload the page."));
    update({ status: "running" });
    work(wrap(worker), (result) => update({ status: "running", result })).then(
      (result) => finish({ status: "done", result }),
      fail,
    );
    return () => finish({ status: "cancelled" });
  }, [active]);
  const current: Job<Result> = job.key === key ? job : { status: "idle" };
  return { ...current, start: () => setRequest({ key }), cancel: () => setRequest(undefined) };
}
