// How errors on parameters are shown, in text and in figures.
import type { Bandpowers, ByName, Errors } from "@cmb/analysis";
import type { Figure } from "@cmb/plots";

/** "0.0126 +- 0.0003": three digits of the value, and the error to the same place. */
export function withError(value: number | null, error: number | null): string {
  if (value === null || error === null) return "unconstrained";
  const decimals = Math.min(20, Math.max(0, 2 - Math.floor(Math.log10(value))));
  return `${value.toFixed(decimals)} +- ${error.toFixed(decimals)}`;
}

export const formatSignificance = (sigmas: number | null | undefined): string =>
  sigmas === null || sigmas === undefined
    ? ""
    : `${sigmas.toFixed(Math.abs(sigmas) < 1 ? 2 : 1)} sigma`;

/** The largest relative Monte Carlo error of any sigma. */
export const worstPrecision = ({ parameters, sigma, mcError }: Errors): number =>
  Math.max(...parameters.map((name) => (mcError[name] ?? 0) / (sigma[name] ?? 1)));

/** Beyond this a sigma is a rough guide, and so is its Monte Carlo error. */
const ROUGH_PRECISION = 0.2;

/** How many simulations of `what` the errors rest on, and how far to trust them. */
export function effortLines(
  errors: Errors & { readonly sims: number; readonly responseSims: number },
  what: string,
): string[] {
  const precision = worstPrecision(errors);
  return [
    `From ${errors.sims} simulations of ${what} (${errors.responseSims} for the response H), which fix each sigma to ${(100 * precision).toFixed(0)}%.`,
    ...(precision > ROUGH_PRECISION
      ? ["That is too rough to quote or to compare: use more simulations, or a larger patch."]
      : []),
  ];
}

export function bandLabel(name: string, bandpowers?: Bandpowers): string {
  const band = bandpowers?.bands.find(({ parameter }) => parameter === name);
  return band ? `${name} (L ${band.lower}-${band.upper})` : name;
}

/** The lines that follow a table of errors. */
export function remarks({
  degeneracies,
  bandpowers,
}: Errors & { bandpowers?: Bandpowers }): string[] {
  return [
    ...Object.entries(bandpowers?.combined ?? {}).map(
      ([name, { value, sigma }]) =>
        `All bands of ${name} together: ${value.toPrecision(3)} +- ${sigma.toPrecision(3)}`,
    ),
    ...degeneracies.map(
      ({ description }) => `Unconstrained direction: ${description}. Use --prior or --fix.`,
    ),
  ];
}

/** Bandpowers with their errors, or else the contours of the parameters that are constrained. */
export async function constraintFigures(
  errors: Errors & { bandpowers?: Bandpowers },
  centre: ByName<number>,
  label: string,
): Promise<Record<string, Figure>> {
  const { sigma, covariance, bandpowers } = errors;
  if (Object.values(sigma).every((error) => error === null)) return {};
  const { bandpowersFigure, constraintsFigure } = await import("@cmb/plots");
  if (bandpowers) {
    const measured = bandpowers.bands.flatMap(({ parameter, ...band }) => {
      const error = sigma[parameter];
      return error === null ? [] : { ...band, value: centre[parameter], sigma: error };
    });
    return { bandpowers: bandpowersFigure(measured) };
  }
  return { contours: constraintsFigure(errors.parameters, [{ label, centre, covariance }]) };
}
