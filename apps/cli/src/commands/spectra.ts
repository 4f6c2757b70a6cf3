import { planckVerdict } from "@cmb/analysis/planck";
import { linspace } from "@cmb/core";
import { linearPower } from "@cmb/cosmology";
import {
  type BubbleParameters,
  bubbleSpectra,
  cumulativeOpticalDepth,
  ionizedFraction,
  MAX_BUBBLE_MULTIPOLE,
  scenarioName,
} from "@cmb/halo-model";
import { formatTable as formatColumns } from "@cmb/io";
import { defineCommand, option } from "../framework/index.ts";
import { reionizationOptions, resolveReionization } from "../inputs/reionization.ts";
import { pkOptions, resolvePk } from "../inputs/spectra.ts";
import { DEFAULT_LMAX, everyMultipole, landmarkTable } from "./multipoles.ts";
import { verdictLines } from "./planck.ts";

/** From today until the ionized fraction has fallen below 1e-3 or so. */
function sampleHistory(parameters: BubbleParameters) {
  const z = linspace(0, Math.max(20, Math.ceil(parameters.zRe + 3 * parameters.deltaZ)), 401);
  return {
    z,
    xe: z.map(ionizedFraction(parameters)),
    opticalDepth: z.map(cumulativeOpticalDepth(parameters)),
  };
}

export default defineCommand({
  options: {
    lmax: option.number({
      help: "the last multipole",
      default: DEFAULT_LMAX,
      min: 2,
      max: MAX_BUBBLE_MULTIPOLE,
      integer: true,
    }),
    ...reionizationOptions,
    ...pkOptions,
  },
  description: "Prints a few multipoles; --json and --out give every one from l = 2, as raw C_l.",
  examples: [
    "cmb spectra --scenario pessimistic",
    "cmb spectra --z-re 8 --radius 10 --out bubbles",
  ],
  run(settings, { files }) {
    const parameters = resolveReionization(settings);
    const power = resolvePk(settings, files);
    const model = bubbleSpectra(parameters, { power: power && linearPower(power) });
    const ell = everyMultipole(2, settings.lmax);
    const tautau = ell.map((l) => model.tautau.at(l));
    const phitau = ell.map((l) => model.phitau.at(l));
    const { zRe, deltaZ, radiusMpc, sigmaLnR, bias } = parameters;
    const planck = planckVerdict(parameters);
    const label = scenarioName(parameters);
    const heading = [
      `Bubble model (${label}): z_re ${zRe}, delta z ${deltaZ}, radius ${radiusMpc} Mpc, sigma_lnR ${Number(sigmaLnR.toPrecision(4))}, bias ${bias}`,
      `Mean optical depth ${model.meanTau.toFixed(4)}`,
      ...verdictLines(planck),
    ];
    return {
      json: { parameters, tau: model.meanTau, planck, ell, tautau, phitau },
      text: [
        ...heading,
        "",
        landmarkTable(ell, { "C_l^tautau": tautau, "C_l^phitau": phitau }),
      ].join("\n"),
      files() {
        const { z, xe, opticalDepth } = sampleHistory(parameters);
        const columns = (named: Record<string, number[]>) =>
          Object.entries(named).map(([name, values]) => ({ name, values }));
        return {
          "spectra.txt": formatColumns(columns({ l: ell, tautau, phitau }), [
            ...heading,
            "Raw C_l, dimensionless, with no factor of l(l+1)/2pi",
          ]),
          "history.txt": formatColumns(columns({ z, x_H: xe, tau: opticalDepth }), [
            ...heading,
            "The ionized fraction of the volume, and the optical depth from today back to z",
          ]),
        };
      },
      async figures() {
        const { scenariosFigure } = await import("@cmb/plots");
        return {
          spectra: scenariosFigure([{ label, ell, tautau, phitau, ...sampleHistory(parameters) }]),
        };
      },
    };
  },
});
