// The bubble model's history and spectra, as tables.
import { linspace } from "@cmb/core";
import { type BubbleParameters, cumulativeOpticalDepth, ionizedFraction } from "@cmb/halo-model";
import { formatTable } from "@cmb/io";

/** From today until the ionized fraction has fallen below 1e-3 or so. */
export function sampleHistory(parameters: BubbleParameters) {
  const z = linspace(0, Math.max(22, Math.ceil(parameters.zRe + 3 * parameters.deltaZ)), 441);
  return {
    z,
    xe: z.map(ionizedFraction(parameters)),
    opticalDepth: z.map(cumulativeOpticalDepth(parameters)),
  };
}

export const formatColumns = (
  named: Readonly<Record<string, readonly number[]>>,
  comments: readonly string[],
): string =>
  formatTable(
    Object.entries(named).map(([name, values]) => ({ name, values })),
    comments,
  );

export function bubbleFiles(
  {
    ell,
    tautau,
    phitau,
    z,
    xe,
    opticalDepth,
  }: ReturnType<typeof sampleHistory> & Record<"ell" | "tautau" | "phitau", number[]>,
  heading: readonly string[],
  prefix = "",
): Record<string, string> {
  return {
    [`${prefix}spectra.txt`]: formatColumns({ l: ell, tautau, phitau }, [
      ...heading,
      "Raw C_l, dimensionless, with no factor of l(l+1)/2pi",
    ]),
    [`${prefix}history.txt`]: formatColumns({ z, x_H: xe, tau: opticalDepth }, [
      ...heading,
      "The ionized fraction of the volume, and the optical depth from today back to z",
    ]),
  };
}
