// The model that `cmb relike fit` is given: one of the paper's, or a user's module.
import { basename } from "node:path";
import { InputError } from "@cmb/core";
import { type Model, tanhModel, twoStepModel } from "@cmb/relike";
import type { InputFiles } from "../../framework/index.ts";
import { suggest } from "../../framework/suggest.ts";
import { loadModule } from "../../inputs/user-module.ts";

export const MODEL_NAMES = ["tanh", "two-step", "pc"];
const EXPORTS: readonly (keyof Model)[] = [
  "parameters",
  "history",
  "fraction",
  "logLikelihood",
  "derived",
];

export const isModulePath = (text: string): boolean => /\.[cm]?js$/.test(text);

function modelIn(name: string, { default: main, ...named }: Readonly<Record<string, unknown>>) {
  const model: Partial<Model> = { ...named, ...(main as object) };
  // Node shows a CommonJS module's object under this name too.
  const keys = Object.keys(model).filter((key) => key !== "module.exports");
  // A misspelt logLikelihood would leave the other data out of a plausible posterior.
  const stray = keys.find((key) => !EXPORTS.includes(key as keyof Model));
  if (stray !== undefined) {
    throw new InputError(
      `${name} exports "${stray}", which a model does not have; did you mean "${suggest(stray, EXPORTS)}"? If it is a helper, do not export it.`,
    );
  }
  if (model.parameters && typeof model.history === "function") return model as Model;
  throw new InputError(
    `${name} must export "parameters" and a function "history"; see cmb relike fit --help.`,
  );
}

export async function loadModel(path: string, files: InputFiles): Promise<Model> {
  if (path === "tanh") return tanhModel();
  if (path === "two-step") return twoStepModel();
  if (!isModulePath(path)) {
    throw new InputError(
      `There is no model ${path}; give ${MODEL_NAMES.join(", ")} or a .mjs module.`,
    );
  }
  return loadModule(path, files, (exports) => modelIn(basename(path), exports));
}
