import { formatTable as formatColumns } from "@cmb/io";
import { type Components, principalComponents } from "@cmb/relike";
import { defineCommand, formatTable, option } from "../../framework/index.ts";

export async function modesFigure(components: Components) {
  const { componentsFigure } = await import("@cmb/plots");
  const { z, modes } = components;
  const depths = z.map((at) => components.opticalDepth(at).perMode);
  return componentsFigure({ z, modes, depths: modes.map((_, a) => depths.map((row) => row[a])) });
}

export default defineCommand({
  options: {
    zmax: option.number({ help: "the highest redshift, a multiple of 0.25", default: 30 }),
  },
  description:
    "They are the eigenvectors of the Fisher matrix of cosmic-variance-limited EE, from z = 6 to a zmax of 30 to 50.",
  examples: ["cmb relike pcs --out components", "cmb relike pcs --zmax 40 --json"],
  async run({ zmax }) {
    const components = await principalComponents(zmax);
    const { z, modes, sigma = [] } = components;
    const { fiducial, perMode } = components.opticalDepth();
    const heading = `Principal components of x_e from z = 6 to ${zmax}; tau_fid = ${fiducial.toFixed(5)}`;
    const rows = perMode.map((tau, a) => [`S_${a + 1}`, sigma[a].toPrecision(3), tau.toFixed(5)]);
    const columns = modes.map((values, a) => ({ name: `S_${a + 1}`, values }));
    return {
      json: { zmax, z, modes, sigma, tauFiducial: fiducial, tauPerMode: perMode },
      text: `${heading}\n\n${formatTable([["mode", "sigma", "tau_a"], ...rows])}`,
      files: () => ({
        "components.txt": formatColumns([{ name: "z", values: z }, ...columns], [heading]),
      }),
      figures: async () => ({ components: await modesFigure(components) }),
    };
  },
});
