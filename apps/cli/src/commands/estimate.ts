import type { Estimate, EstimateStudy } from "@cmb/analysis";
import { defineCommand, formatTable, type Report } from "../framework/index.ts";
import { mapOptions, resolveMap } from "../inputs/map.ts";
import { describeModel } from "../inputs/map-files.ts";
import { parameterOptions, resolveParameters } from "../inputs/parameters.ts";
import { runOptions } from "../inputs/run.ts";
import { runStudyJob } from "../study.ts";
import {
  bandLabel,
  constraintFigures,
  effortLines,
  formatSignificance,
  remarks,
} from "./constraints.ts";

function report(study: EstimateStudy, found: Estimate): Report {
  const { parameters, estimate, sigma, significance, bandpowers } = found;
  const rows = parameters.map((name) => {
    const error = sigma[name];
    if (error === null) return [bandLabel(name, bandpowers), "unconstrained"];
    const decimals = Math.min(20, Math.max(0, 1 - Math.floor(Math.log10(error))));
    return [
      bandLabel(name, bandpowers),
      estimate[name].toFixed(decimals),
      error.toFixed(decimals),
      formatSignificance(significance[name]),
    ];
  });
  const lines = [
    describeModel(study),
    "",
    formatTable([["", "estimate", "sigma", "from zero"], ...rows]),
    "",
    ...remarks(found),
    ...effortLines(found, "the map"),
  ];
  return {
    json: found,
    text: lines.join("\n"),
    figures: () => constraintFigures(found, estimate, "Estimate"),
  };
}

export default defineCommand({
  options: { ...mapOptions, ...parameterOptions, ...runOptions("estimate") },
  description:
    "Iterates MUSE to its root, treating simulations exactly as the map. A map whose power does not fit the model is refused. With --out, a stopped run resumes.",
  examples: [
    "cmb estimate patch.fits --noise-level 1.4 --beam 1.2 --no-screening",
    "cmb estimate patch.fits --inverse-variance ivar.fits --mask sources.fits --out amplitudes",
    "cmb estimate sky/data.fits --survey spt3g --periodic --value A_phiphi=1.2",
  ],
  async run(settings, context) {
    const { map, model, patch } = await resolveMap(settings, context.files);
    const study: EstimateStudy = {
      kind: "estimate",
      ...{ model, patch, seed: settings.seed },
      parameters: resolveParameters(settings),
    };
    const job = { study, map, report: (found: Estimate) => report(study, found) };
    return runStudyJob(job, settings, context);
  },
});
