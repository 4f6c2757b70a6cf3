import { fileURLToPath } from "node:url";

const packages = fileURLToPath(new URL("packages", import.meta.url));

/** For Vite and Vitest: `@cmb/*` means the package's source, so nothing needs building first. */
export const sourceAliases = [
  { find: /^@cmb\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
  { find: /^@cmb\/([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2.ts` },
];
