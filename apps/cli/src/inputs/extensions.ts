import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Extension } from "@cmb/analysis";
import { InputError } from "@cmb/core";
import { group, type InputFiles, option } from "../framework/index.ts";

export const moduleOptions = group("Model", {
  module: option.path({
    help: "a module that adds distortions with latent fields of their own",
    placeholder: "FILE.mjs",
  }),
});

function isExtension(candidate: unknown): candidate is Extension {
  const { latent, operator, spectrum } = (candidate ?? {}) as Partial<Extension>;
  const isNamed = typeof latent === "string" && /^[a-z]\w*$/i.test(latent);
  return isNamed && typeof operator === "function" && typeof spectrum?.at === "function";
}

async function callModule(path: string): Promise<unknown> {
  const { default: make } = (await import(pathToFileURL(path).href)) as { default: unknown };
  if (typeof make !== "function") return undefined;
  const [fields, operators] = await Promise.all([import("@cmb/fields"), import("@cmb/operators")]);
  return (make as (libraries: object) => unknown)({ fields, operators });
}

/**
 * The module's default export is a function that returns an extension, or a list of them. It is
 * handed this program's `{ fields, operators }`, because another copy of @cmb/fields would have a
 * WebAssembly memory of its own. `files` records the module's checksum.
 */
export async function loadExtensions(path?: string, files?: InputFiles): Promise<Extension[]> {
  if (path === undefined) return [];
  files?.bytes(path);
  const made = await callModule(path).catch((cause: unknown) => {
    const reason = String(cause).split("\n")[0];
    const remedy = reason.includes("'@cmb/")
      ? "; import nothing from @cmb, and use the { fields, operators } that the default export is handed."
      : "";
    throw new InputError(`${basename(path)} could not be loaded: ${reason}${remedy}`, { cause });
  });
  const extensions = [made].flat();
  if (extensions.every(isExtension)) return extensions;
  throw new InputError(
    `${basename(path)} gives no extension; write export default ({ fields, operators }) => ({ latent: "name", operator, spectrum }).`,
  );
}
