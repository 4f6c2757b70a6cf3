import { fileURLToPath } from "node:url";
import type { Options } from "tsup";
import { tsupLicenses } from "./scripts/bundled-licenses.ts";

/** How every library is built: ES modules with types, siblings left as imports. */
export function library(overrides: Options = {}): Options {
  return {
    entry: ["src/index.ts"],
    format: "esm",
    platform: "neutral",
    target: "es2022",
    tsconfig: fileURLToPath(new URL("tsconfig.base.json", import.meta.url)),
    dts: { compilerOptions: { lib: ["ES2023", "DOM"] } },
    esbuildPlugins: [tsupLicenses],
    clean: true,
    ...overrides,
  };
}
