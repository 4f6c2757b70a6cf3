import { defineConfig } from "vitest/config";
import { sourceAliases } from "./source-aliases.ts";

const project = (name: string, include: string[], timeoutSeconds: number) => ({
  extends: true as const,
  test: { name, include, testTimeout: 1000 * timeoutSeconds, hookTimeout: 1000 * timeoutSeconds },
});

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      project("unit", ["{packages,apps,examples}/*/test/**/*.test.ts"], 120),
      project("system", ["system/**/*.test.ts"], 600),
      project("validate", ["validation/**/*.test.ts"], 900),
      project("slow", ["validation/*.slow.ts"], 7200),
    ],
  },
});
