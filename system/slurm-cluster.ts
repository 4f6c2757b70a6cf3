import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll } from "vitest";
import { holdNamespace, type Namespace } from "./namespace.ts";

const script = fileURLToPath(new URL("../scripts/with-slurm.sh", import.meta.url));

/** A real one-node Slurm for the tests of one file. */
export function useSlurm() {
  let cluster: Namespace;
  beforeAll(async () => void (cluster = await holdNamespace([script], "--net", ["SLURM_CONF"])));
  afterAll(() => cluster.close());
  return {
    prefix: () => cluster.prefix,
    run: (...command: string[]) =>
      execFileSync(cluster.prefix[0], [...cluster.prefix.slice(1), ...command], {
        encoding: "utf8",
      }).trim(),
  };
}
