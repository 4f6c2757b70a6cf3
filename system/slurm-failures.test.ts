import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { cmb, cmbJson, cmbRefusal, scratchFolder, startCmb } from "../apps/cli/test/cli.ts";
import { useToy } from "../apps/cli/test/toy/build.ts";
import { useSlurm } from "./slurm-cluster.ts";

const program = useToy();
const slurm = useSlurm();
const patience = { timeout: 120_000, interval: 200 };

function setUp(folder = "a") {
  const cwd = scratchFolder({ log: "" });
  const log = join(cwd, "log");
  return {
    cwd,
    options: (env = {}) => ({
      program,
      cwd,
      prefix: slurm.prefix(),
      env: { TOY_LOG: log, ...env },
    }),
    average: (line = "") => [
      "average",
      "--out",
      folder,
      ...`--executor slurm ${line}`.trim().split(" "),
    ],
    started: () => readFileSync(log, "utf8").split("\n").filter(Boolean),
    batches: () =>
      readdirSync(join(cwd, folder, "run/slurm"))
        .sort()
        .map((name) => join(cwd, folder, "run/slurm", name)),
  };
}

test("rounds go on with nobody waiting, in a folder of any name, within the array limit", async () => {
  const folder = `it's "my" $HOME $(touch x) 100%j`;
  const { cwd, options, average, started, batches } = setUp(folder);
  const env = { SQUEUE_STATES: "failed", SQUEUE_PARTITION: "other", SBATCH_PARTITION: "other" };
  const passed = "--partition main --account cmb --time 5 --mem 300M --cpus-per-task 2";
  const { jobName } = await cmbJson(average(`--draws 32 --detach ${passed}`), options(env));
  const format = "--format=%P %a %l %m";
  expect(slurm.run("squeue", "--noheader", `--name=${jobName}`, format)).toContain(
    "main cmb 5:00 300M",
  );
  expect(await cmbRefusal(average("--draws 64"), options(env))).toMatch(/another --draws/);

  await vi.waitUntil(() => existsSync(join(cwd, folder, "results.json")), patience);
  expect(started()).toHaveLength(32);
  const { state, results } = await cmbJson(["status", folder], options());
  expect(state).toBe("finished");
  expect(results).toEqual(await cmbJson(["average", "--draws", "32"], { program }));
  // The last round has 16 new tasks, and the cluster allows arrays of 4.
  expect(readFileSync(join(batches()[3], "3.log"), "utf8")).toBe("Running 4 tasks on 2 threads.\n");
  expect(readdirSync(cwd).sort()).toEqual([folder, "log"]);
});

test("a task that always fails is tried a bounded number of times, and named", async () => {
  const { cwd, options, average, started } = setUp();
  const failed = await cmb(average("--draws 2 --retries 1"), options({ TOY_FAULT: "throw 1" }));
  expect(failed).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(/draw-1 failed/) });
  // Once beside a task that finished, once alone, and one retry.
  expect(started().filter((id) => id === "draw-1")).toHaveLength(3);
  expect(existsSync(join(cwd, "a/results.json"))).toBe(false);
  expect(await cmbJson(["status", "a"], options())).toMatchObject({
    state: "failed",
    tasks: { done: 1, expected: 2 },
    failures: [
      { reason: "Task draw-1 failed: the toy broke.", tasks: ["draw-1"] },
      { reason: expect.stringMatching(/^Gave up/) },
    ],
  });
  const local = await cmbJson(["average", "--draws", "2"], { program });
  expect(await cmbJson(average("--draws 2"), options())).toEqual(local);
});

test("Ctrl-C leaves the jobs running, and scancel by name stops them for good", async () => {
  const { options, average, started, batches } = setUp();
  const waiting = startCmb(average("--draws 1"), options({ TOY_FAULT: "hang 0" }));
  await vi.waitUntil(() => started().length > 0, patience);
  waiting.child.kill("SIGINT");
  expect((await waiting.finished).code).toBe(130);
  const { state, jobs } = await cmbJson(["status", "a"], options());
  expect([state, jobs.running, jobs.pending]).toEqual(["running", 1, 1]);

  await cmbJson(average("--draws 1 --detach"), options());
  slurm.run("scancel", "--name", jobs.name);
  await vi.waitUntil(() => slurm.run("squeue", "--noheader") === "", patience);
  expect(batches()).toHaveLength(1);
  expect(await cmbJson(["status", "a"], options())).toMatchObject({
    state: "failed",
    failures: [{ reason: expect.stringMatching(/CANCELLED/), tasks: ["draw-0"] }],
  });
});

test("a backslash in the folder's name, which turns off sbatch's patterns, does no harm", async () => {
  const { options, average } = setUp("back\\slash %j");
  expect(await cmbJson(average("--draws 1"), options())).toEqual({ mean: Math.sin(1) });
});

test("sbatch's refusal is passed on", async () => {
  const { options, average } = setUp();
  const refused = await cmb(average("--partition none"), options());
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/invalid partition/) });
});
