import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { afterAll, beforeAll } from "vitest";
import { bundle } from "../../bundle.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Builds the toy program for the tests of one file, and returns its path. */
export function useToy(version = "1.0.0"): string {
  const outDir = here(`../../dist-toy-${process.pid}-${version}`);
  const entry = [here("cmb.ts"), here("worker.ts")];
  // The toy draws nothing, and the plotting libraries take seconds to bundle.
  const options = { esbuildPlugins: [withoutFigures] };
  beforeAll(() =>
    build({ ...bundle(version), ...options, entry, outDir, config: false, silent: true }),
  );
  afterAll(() => rmSync(outDir, { recursive: true }));
  return `${outDir}/cmb.js`;
}

const withoutFigures = {
  name: "without-figures",
  setup: (esbuild) =>
    esbuild.onLoad({ filter: /src\/figures\.ts$/ }, () => ({
      contents: "export let renderFigure;",
    })),
};
