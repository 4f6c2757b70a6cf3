import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** A member of the workspace, with what its package.json says. */
export interface Member {
  readonly folder: string;
  readonly name: string;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

export function members(parent: "packages" | "apps" | "examples"): Member[] {
  return readdirSync(join(root, parent))
    .map((name) => join(root, parent, name))
    .filter((folder) => readdirSync(folder).includes("package.json"))
    .map((folder) => ({
      ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
      folder,
    }));
}

export const isOurs = (name: string): boolean => name.startsWith("@cmb/");
