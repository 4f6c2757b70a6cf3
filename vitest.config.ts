import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

const project = (name: string, include: string[], timeoutSeconds: number) => ({
  extends: true as const,
  test: { name, include, testTimeout: 1000 * timeoutSeconds, hookTimeout: 1000 * timeoutSeconds },
});

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@cmb\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@cmb\/([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    projects: [
      project("unit", ["{packages,apps,examples}/*/test/**/*.test.ts"], 120),
      project("system", ["system/**/*.test.ts"], 600),
      project("validate", ["validation/**/*.test.ts"], 900),
    ],
  },
});
