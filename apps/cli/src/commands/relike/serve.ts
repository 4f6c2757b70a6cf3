import { once } from "node:events";
import { createInterface } from "node:readline";
import { InputError } from "@cmb/core";
import { type HistoryOptions, type Likelihood, tableHistory } from "@cmb/relike";
import { defineCommand, suggest } from "../../framework/index.ts";
import { keyOf } from "../../framework/options.ts";
import {
  describesModel,
  fractionOption,
  modelHistory,
  modelOptions,
  type ModelSettings,
} from "./history.ts";
import { likelihoodOptions, resolveLikelihood } from "./likelihood.ts";

type Request = ModelSettings & HistoryOptions & { z?: number[]; xe?: number[] };

const KEYS = [...Object.keys(modelOptions), "z", "xe", "fraction"];
const BY_SPELLING = new Map(KEYS.map((key) => [key.toLowerCase(), key]));

/** `z_re`, `z-re` and `zRe` are one key. */
function parseRequest(fields: object): Request {
  const entries = Object.entries(fields).map(([spelling, value]: [string, unknown]) => {
    const key = BY_SPELLING.get(spelling.replace(/[-_]/g, "").toLowerCase());
    if (key === undefined) {
      const nearest = keyOf(suggest(spelling, KEYS)).replaceAll("-", "_");
      throw new InputError(
        `There is no key ${JSON.stringify(spelling)}; did you mean "${nearest}"?`,
      );
    }
    const [kind, fits] = ["z", "xe", "amplitudes"].includes(key)
      ? ["a list of numbers", Array.isArray(value) && value.every(Number.isFinite)]
      : ["model", "fraction"].includes(key)
        ? ["a string", typeof value === "string"]
        : ["a number", Number.isFinite(value)];
    if (fits) return [key, value];
    throw new InputError(`The value of ${spelling} is not ${kind}; give one.`);
  });
  return Object.fromEntries(entries) as Request;
}

function parseObject(line: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(line);
    if (value?.constructor === Object) return value as Record<string, unknown>;
  } catch {
    // Reported below, like any other line that is no object.
  }
  throw new InputError("The line is not a JSON object; send one a line, with no NaN or Infinity.");
}

function answer(line: string, likelihood: Likelihood, defaults: HistoryOptions): object {
  let id: unknown;
  try {
    let fields: object;
    ({ id, ...fields } = parseObject(line));
    const request = parseRequest(fields);
    const { z = [], xe = [], fraction = defaults.fraction } = request;
    const isModel = describesModel(request);
    if (isModel === ("z" in request || "xe" in request)) {
      throw new InputError(
        "Give one history: the lists z and x_e, or a model with its parameters.",
      );
    }
    const history = isModel
      ? modelHistory(request, likelihood.components)
      : tableHistory(z, xe, { fraction });
    return { id, ...likelihood.evaluate(history) };
  } catch (error) {
    if (error instanceof InputError) return { id, error: error.message };
    throw error;
  }
}

export default defineCommand({
  options: { fraction: fractionOption, ...likelihoodOptions },
  description: [
    'Each line of stdin is a JSON object: {"z": [...], "x_e": [...]}, or a model with the settings of eval, as in {"model": "tanh", "z_re": 8}.',
    'Each gets one line on stdout: the object of "cmb relike eval --json", or {"error": "..."}. An "id" is copied to the answer.',
  ].join("\n"),
  examples: [`echo '{"model": "tanh", "tau": 0.06}' | cmb relike serve`],
  out: "none",
  async run(settings, { files }) {
    const likelihood = await resolveLikelihood(settings, files);
    const { stdin, stdout } = process;
    for await (const line of createInterface({ input: stdin, crlfDelay: Infinity })) {
      if (line.trim() === "") continue;
      const text = `${JSON.stringify(answer(line.trim(), likelihood, settings))}\n`;
      if (!stdout.write(text)) await once(stdout, "drain");
    }
    return undefined;
  },
});
