import { reconstruct, type Reconstruction } from "@cmb/analysis";
import { formatTable } from "@cmb/io";
import { defineCommand, group, note, option } from "../framework/index.ts";
import { loadExtensions } from "../inputs/extensions.ts";
import { mapOptions, type ResolvedMap, resolveMap } from "../inputs/map.ts";
import { describeModel, mapFiles } from "../inputs/map-files.ts";
import { resolveParameters, valueOptions } from "../inputs/parameters.ts";
import { oneThreadOptions } from "../inputs/run.ts";

const SYMBOLS = new Map([
  ["kappa", "κ"],
  ["tau", "τ"],
]);
const isSky = (name: string) => /^(TT|EE|BB)$/.test(name);

function spectraTable({ spectra }: Reconstruction, heading: string): string {
  const columns = Object.entries(spectra).flatMap(([name, { power, prior }]) => {
    const unit = isSky(name) ? "uK^2" : undefined;
    return [
      { name, unit, values: power },
      { name: `${name}_prior`, unit, values: prior },
    ];
  });
  return formatTable(
    [{ name: "l", values: spectra.kappa.ell }, ...columns],
    [heading, "Raw C_l of each MAP map, which lacks the power that noise hides, and of its prior"],
  );
}

async function figures({ latents, unlensed, spectra }: Reconstruction, { map }: ResolvedMap) {
  const { skyMapsFigure, spectraFigure } = await import("@cmb/plots");
  const symbol = (name: string) => SYMBOLS.get(name) ?? name;
  const panels = [
    ...Object.entries(latents)
      .filter(([name]) => name !== "phi")
      .map(([name, values]) => ({ title: `MAP ${symbol(name)}`, quantity: symbol(name), values })),
    ...Object.entries(unlensed).map(([name, values]) => ({
      title: `Unlensed ${name}`,
      quantity: `${name} [μK]`,
      values,
    })),
  ];
  const powers = Object.entries(spectra).map(([name, { ell, power, prior }]) => ({
    ...(isSky(name) ? { name, unit: "μK²" } : { name: symbol(name).repeat(2) }),
    raw: name === "kappa",
    spectra: [
      { label: "MAP", ell, power },
      { label: "Prior", ell, power: prior, isModel: true },
    ],
  }));
  return { maps: skyMapsFigure(map, panels), spectra: spectraFigure(powers) };
}

export default defineCommand({
  options: {
    ...mapOptions,
    ...valueOptions,
    ...group("Run", {
      sims: option.number({
        help: "simulations for subtracting the mean field of an uneven map (default: 2 with --inverse-variance, else 0)",
        integer: true,
        min: 0,
      }),
    }),
    ...oneThreadOptions,
  },
  out: "required",
  description:
    "Writes the most probable phi, kappa, tau and unlensed sky in MAP's format and geometry, with their spectra and figures.",
  examples: [
    "cmb reconstruct patch.fits --noise-level 1.4 --beam 1.2 --mask sources.fits --out maps",
    "cmb reconstruct sky/data.fits --survey spt3g --periodic --out maps",
  ],
  async run(settings, { files, folder }) {
    const resolved = await resolveMap(settings, files);
    const extensions = await loadExtensions(settings.module, files);
    folder?.check();
    const { sims: meanFieldSims, seed } = settings;
    const found = reconstruct(
      { ...resolved, parameters: resolveParameters(settings), meanFieldSims, seed },
      resolved.map,
      extensions,
    );
    const { latents, unlensed, ...summary } = found;
    if (found.warning) note(`Warning: ${found.warning}`);
    const less = found.meanFieldSims > 0 ? " less its mean field" : "";
    const heading = `Joint MAP${less}: ${describeModel(resolved)}`;
    const written = {
      ...mapFiles({ latents, unlensed }, resolved.geometry, heading),
      "spectra.txt": spectraTable(found, heading),
    };
    return {
      json: { ...summary, files: Object.keys(written) },
      text: [
        heading,
        `Converged in ${found.iterations} iterations and ${found.solveSeconds.toFixed(1)} s.`,
        `Wrote ${Object.keys(written).join(", ")}.`,
      ].join("\n"),
      files: () => written,
      figures: () => figures(found, resolved),
    };
  },
});
