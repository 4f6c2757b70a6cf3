import { InputError } from "@cmb/core";
import { formatTable as formatColumns } from "@cmb/io";
import { fitComponents, fitModel, type Model, type Posterior } from "@cmb/relike";
import { defineCommand, formatTable, note, option } from "../../framework/index.ts";
import { blameModule } from "../../inputs/user-module.ts";
import { fractionOption } from "./history.ts";
import { likelihoodOptions, resolveLikelihood } from "./likelihood.ts";
import { isModulePath, loadModel, MODEL_NAMES } from "./model.ts";
import { modesFigure } from "./pcs.ts";
import { chainFiles, samplingOptions, withSampling } from "./sampling.ts";

/** More would not be legible in a corner plot. */
const CORNER_LIMIT = 8;

const MEANINGS: Readonly<Record<string, string>> = {
  tau_15_30: "the optical depth from z = 15 to 30",
  tau_pc: "the optical depth of the history's principal components (Heinrich & Hu, Eq. 9)",
  tau_12: "the optical depth of the first two components alone (Eq. 19)",
};

function describe({ parameters, diagnostics }: Posterior, model?: Model): string {
  const rows = Object.entries(parameters).map(([name, summary]) => {
    const { mean, sigma, lower68, upper68, upper95 } = summary;
    const decimals = name.startsWith("tau") ? 4 : 1 - Math.floor(Math.log10(sigma || 1e-3));
    const show = (value: number) => value.toFixed(Math.min(20, Math.max(0, decimals)));
    return [name, show(mean), `${show(lower68)} to ${show(upper68)}`, show(upper95)];
  });
  const { effectiveSamples, rMinusOne } = diagnostics;
  return [
    formatTable([["parameter", "mean", "shortest 68%", "95% below"], ...rows]),
    Object.entries(MEANINGS)
      .flatMap(([name, meaning]) => (name in parameters ? `${name} is ${meaning}.` : []))
      .join("\n"),
    `From Planck${model?.logLikelihood ? " and the module's logLikelihood" : " alone"}. Converged: ${effectiveSamples} effective samples, R - 1 = ${rMinusOne.toPrecision(1)}.`,
  ].join("\n\n");
}

export default defineCommand({
  options: {
    model: option.path({
      help: "tanh, two-step, pc (model-independent), or your own module",
      placeholder: "MODEL",
      positional: true,
      required: true,
      isPath: isModulePath,
    }),
    physical: option.switch({
      help: "for pc: leave out the physicality prior of the paper's Eq. 11",
      default: true,
    }),
    fraction: fractionOption,
    ...likelihoodOptions,
    ...samplingOptions(10_000),
  },
  description: `A module is JavaScript, which is run with your rights. It exports:
  parameters      { name: { min, max }, other: { mean, sigma }, ... }
  history         (values) => a function z => x_e, or { z: [...], xe: [...] }
  fraction        "hydrogen", if that ends at 1 (optional)
  logLikelihood   (values, history) => ln L of other data (optional)
  derived         { name: (values, history) => a number } (optional)`,
  examples: [
    "cmb relike fit two-step --out two-step",
    "cmb relike fit pc --zmax 50",
    "cmb relike fit my-model.mjs --out my-model",
  ],
  async run(settings, { files, folder }) {
    const { physical, fraction } = settings;
    if (!physical && settings.model !== "pc") {
      throw new InputError("--no-physical is for the model pc; drop it.");
    }
    if (fraction && MODEL_NAMES.includes(settings.model)) {
      throw new InputError(`--fraction describes a module's x_e; drop it for ${settings.model}.`);
    }
    const model = settings.model === "pc" ? undefined : await loadModel(settings.model, files);
    const likelihood = await resolveLikelihood(settings, files);
    folder?.check();
    const posterior = await withSampling("Steps", settings, (options) =>
      model
        ? fitModel({ ...model, fraction: fraction ?? model.fraction }, likelihood, options)
        : fitComponents(likelihood, { ...options, physical }),
    ).catch((error: unknown) => {
      throw isModulePath(settings.model) ? blameModule(settings.model, error) : error;
    });
    const { parameters, diagnostics, validShare, samples } = posterior;
    const valid = validShare >= 0.95;
    if (!valid) {
      note(
        `Warning: ${Math.round(100 * (1 - validShare))}% of the posterior lies outside the range where the ${likelihood.name} likelihood holds.`,
      );
    }
    const bands = folder && posterior.depthBands();
    return {
      json: {
        likelihood: likelihood.name,
        parameters,
        converged: true,
        ...diagnostics,
        valid,
        validShare,
      },
      text: describe(posterior, model),
      files: () => ({
        ...chainFiles(posterior),
        "cumulative-tau.txt": formatColumns(
          Object.entries<readonly number[]>({ ...bands }).map(([name, values]) => ({
            name,
            values,
          })),
          ["The optical depth above z: its median and central intervals"],
        ),
      }),
      async figures() {
        const plots = await import("@cmb/plots");
        const free = samples.parameters.filter(({ derived }) => !derived).map(({ name }) => name);
        const others = ["tau", "tau_15_30"].filter((name) => parameters[name].sigma > 1e-5);
        const shown = [...new Set([...free, ...others])];
        return {
          posteriors: plots.chainPosteriorsFigure([samples], shown),
          ...(free.length > 1 && {
            corner: plots.chainCornerFigure([samples], free.slice(0, CORNER_LIMIT)),
          }),
          ...(bands && { "cumulative-tau": plots.depthBandsFigure([bands]) }),
          ...(!model && { components: await modesFigure(likelihood.components) }),
        };
      },
    };
  },
});
