import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const words = (line: string) => line.split(" ");
const SMALL_MODEL = "--noise-level 10 --lmax 1500 --pixel 4";

/** Real runs of a few seconds, each with several rounds of tasks. */
export const FORECAST = words(`forecast ${SMALL_MODEL} --fsky 0.1 --nside 64 --precision 0.1`);
export const SIMULATE = words(`simulate ${SMALL_MODEL} --nside 64 --seed 7 --out sky`);
export const ESTIMATE = words(
  `estimate sky/data.fits ${SMALL_MODEL} --periodic --no-screening --precision 0.2`,
);

/** The paths of a run folder's task files. */
export function taskFiles(folder: string): string[] {
  const tasks = join(folder, "run/tasks");
  const names = existsSync(tasks) ? readdirSync(tasks) : [];
  return names.filter((name) => name.endsWith(".jsonl")).map((name) => join(tasks, name));
}
