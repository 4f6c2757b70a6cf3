import { simulateSky } from "@cmb/analysis";
import { simulatedGeometry } from "@cmb/io";
import { defineCommand, group, option } from "../framework/index.ts";
import { loadExtensions, moduleOptions } from "../inputs/extensions.ts";
import { describeGrid, gridOptions, resolveGrid } from "../inputs/grid.ts";
import { describeModel, mapFiles } from "../inputs/map-files.ts";
import { modelOptions, resolveModel } from "../inputs/model.ts";
import { resolveParameters, valueOptions } from "../inputs/parameters.ts";
import { oneThreadOptions } from "../inputs/run.ts";

export default defineCommand({
  options: {
    ...modelOptions,
    ...moduleOptions,
    ...valueOptions,
    ...gridOptions,
    ...group("Grid", {
      format: option.choice(["fits", "npy"], { help: "the maps' file format", default: "fits" }),
    }),
    ...oneThreadOptions,
  },
  out: "required",
  description:
    "Writes a periodic patch: data (with the beam and noise), lensed (and screened), unlensed, phi, kappa and tau.",
  examples: [
    "cmb simulate --survey spt3g --out sky",
    "cmb simulate --noise-level 2 --beam 1.5 --fields TP --value A_phiphi=1.2 --format npy --out sky",
  ],
  async run(settings, { files }) {
    const { seed, pixel, format } = settings;
    const grid = resolveGrid(settings);
    const model = await resolveModel(settings, files);
    const specification = { model, parameters: resolveParameters(settings), grid, seed };
    const { values, ...sky } = simulateSky(
      specification,
      await loadExtensions(settings.module, files),
    );
    const heading = `Simulated ${describeGrid(grid)}, seed ${seed}: ${describeModel(specification)}`;
    const geometry = simulatedGeometry({ ...grid, pixelArcmin: [pixel, pixel] }, format);
    const maps = mapFiles(sky, geometry, heading);
    const truth = Object.entries(values).map(([name, value]) => `${name} = ${value}`);
    return {
      json: { values, files: Object.keys(maps) },
      text: [heading, truth.join(", "), `Wrote ${Object.keys(maps).join(", ")}.`].join("\n"),
      files: () => maps,
    };
  },
});
