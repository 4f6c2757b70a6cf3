// The fixture was written by an earlier build, and must keep opening. Never regenerate it.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readManifest } from "../src/framework/manifest.ts";
import { TaskStore } from "../src/run/store.ts";
import { cmbJson, cmbRefusal, scratchFolder } from "./cli.ts";

const fixture = fileURLToPath(new URL("fixtures/run-format-1", import.meta.url));
const results = JSON.parse(readFileSync(join(fixture, "results.json"), "utf8"));

test("its result is shown, by status and by its own command, but is not added to", async () => {
  const out = scratchFolder();
  cpSync(fixture, out, { recursive: true });
  const again = ["forecast", "--config", join(out, "settings.yaml"), "--out", out];
  expect(await cmbJson(["status", out])).toMatchObject({ state: "finished", results });
  expect(await cmbJson(again)).toEqual(results);
  expect(await cmbRefusal([...again, "--sims", "8"])).toMatch(/from cmb 0\.1\.0\+/);
  expect(await cmbRefusal([...again, "--lmax", "1400"])).toMatch(/lmax is 1500 there/);
});

test("its task files pass their checksums", () => {
  const store = new TaskStore({ path: fixture, manifest: readManifest(fixture) });
  const keys = readdirSync(join(fixture, "run/tasks")).map((name) => basename(name, ".jsonl"));
  expect(keys.filter((key) => store.get(key))).toHaveLength(6);
});
