import { appendFileSync } from "node:fs";
import { InputError } from "@cmb/core";
import { serveTasks } from "../../src/run/serve.ts";

export interface Draw {
  readonly id: string;
  readonly index: number;
}

const faults: Record<string, () => unknown> = {
  throw() {
    throw new Error("the toy broke.");
  },
  refuse() {
    throw new InputError("the toy dislikes its input.");
  },
  nan: () => ({ value: NaN }),
  exit: () => process.exit(0),
  hang() {
    for (;;);
  },
  hoard() {
    for (const kept = []; ;) kept.push(new Array(1e5).fill(0.5));
  },
};

/** TOY_FAULT="throw 5" makes draw 5 throw; TOY_LOG names a file that lists the tasks started. */
export default serveTasks(async (seed: number) => ({ id, index }: Draw) => {
  const { TOY_FAULT = "", TOY_LOG } = process.env;
  if (TOY_LOG) appendFileSync(TOY_LOG, `${id}\n`);
  const [fault, at] = TOY_FAULT.split(" ");
  return index === Number(at) ? faults[fault]() : { value: Math.sin(seed + index) };
});
