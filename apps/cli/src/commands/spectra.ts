import { planckVerdict } from "@cmb/analysis/planck";
import { linearPower } from "@cmb/cosmology";
import { bubbleSpectra, MAX_BUBBLE_MULTIPOLE, scenarioName } from "@cmb/halo-model";
import { defineCommand, option } from "../framework/index.ts";
import { reionizationOptions, resolveReionization } from "../inputs/reionization.ts";
import { pkOptions, resolvePk } from "../inputs/spectra.ts";
import { bubbleFiles, sampleHistory } from "./bubbles.ts";
import { DEFAULT_LMAX, everyMultipole, landmarkTable } from "./multipoles.ts";
import { verdictLines } from "./planck.ts";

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
      files: () => bubbleFiles({ ell, tautau, phitau, ...sampleHistory(parameters) }, heading),
      async figures() {
        const { scenariosFigure } = await import("@cmb/plots");
        return {
          spectra: scenariosFigure([{ label, ell, tautau, phitau, ...sampleHistory(parameters) }]),
        };
      },
    };
  },
});
