// Too long for CI: `pnpm validate:slow`. With CMB_TABLE_RUN it resumes in that folder.
import { expect, test } from "vitest";
import { cmbJson } from "../apps/cli/test/cli.ts";
import { expectReferenceRow } from "./reference-forecasts.ts";
import { referenceJson } from "./reference.ts";

test("every row of Table II matches the reference", async () => {
  const count = referenceJson("forecasts.json").rows.length;
  const folder = process.env.CMB_TABLE_RUN;
  const { rows } = await cmbJson([
    "table",
    "--precision",
    "0.03",
    ...(folder ? ["--out", folder] : []),
  ]);
  expect(rows).toHaveLength(count);
  rows.forEach(expectReferenceRow);
});
