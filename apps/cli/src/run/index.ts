export type { Job } from "./job.ts";
export { executorOptions, threadOptions } from "./options.ts";
export { runJob } from "./run-job.ts";
