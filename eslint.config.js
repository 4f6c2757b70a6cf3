import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist*/", "**/generated/", "**/.turbo/", ".cache/"]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["{packages,apps,examples}/*/src/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: "tsconfig.json" } },
  },
  {
    // Packages run in a browser too, and leave files and printing to the apps.
    files: ["packages/*/src/**/*.ts"],
    rules: {
      "no-console": "error",
      "no-restricted-imports": ["error", { patterns: ["node:*"] }],
      "no-restricted-globals": ["error", "process", "Buffer"],
    },
  },
  {
    // AssemblyScript inlines static methods, and the linter cannot parse `@inline` elsewhere.
    files: ["packages/fields/assembly/**/*.ts"],
    rules: { "@typescript-eslint/no-extraneous-class": "off" },
  },
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { console: "readonly", process: "readonly", URL: "readonly" } },
  },
);
