import { type Curve, integrate } from "@cmb/core";
import { type Background, opticalDepthPerRedshift } from "@cmb/cosmology";
import { fiducialCosmology } from "./cosmology.ts";
import { checkHistory, type HistoryParameters } from "./parameters.ts";

/** Panel edges in the argument of Eq. 2's tanh. At the ends, x_e is within 2e-8 of 1 and of 0. */
const TRANSITION_EDGES = [-9, -5, -3, -2, -1, 0, 1, 2, 3, 5, 9];
/** Large angles sample the nearby universe, so panels shrink towards us, down to about 1 Mpc. */
const FIXED_EDGES = [0, 3e-4, 2e-3, 8e-3, 0.025, 0.06, 0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

const stretch = (z: number) => (1 + z) ** 1.5;
/** As the paper prints it, without the factor 3/2 that CAMB has. */
const width = ({ zRe, deltaZ }: HistoryParameters) => Math.sqrt(1 + zRe) * deltaZ;

/** The mean ionized fraction as a function of z: Bianchini & Millea, Eq. 2. */
export function ionizedFraction(history: HistoryParameters): Curve {
  checkHistory(history);
  const [middle, deltaY] = [stretch(history.zRe), width(history)];
  return (z) => 1 / (1 + Math.exp((2 * (stretch(z) - middle)) / deltaY));
}

/** Panels from today to the start of reionization. They move continuously with the parameters. */
export function redshiftEdges(history: HistoryParameters): number[] {
  const transition = TRANSITION_EDGES.map((u) => stretch(history.zRe) + u * width(history))
    .filter((y) => y > 1)
    .map((y) => y ** (2 / 3) - 1);
  const fixed = FIXED_EDGES.filter((z) => z < transition[transition.length - 1]);
  return [...fixed, ...transition].sort((a, b) => a - b);
}

/** The mean optical depth between today and z. At `Infinity` it is the total. */
export function cumulativeOpticalDepth(
  history: HistoryParameters,
  background: Background = fiducialCosmology().background,
): Curve {
  const fraction = ionizedFraction(history);
  const edges = redshiftEdges(history);
  const perRedshift: Curve = (z) => fraction(z) * opticalDepthPerRedshift(background, z);
  return (z) =>
    integrate(
      perRedshift,
      edges.map((edge) => Math.min(edge, z)),
    );
}
