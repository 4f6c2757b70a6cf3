// The two models of Heinrich & Hu 2021, section IV.
import { checkNumber, cubicSpline, findRoot, InputError, linspace } from "@cmb/core";
import {
  combine,
  type History,
  opticalDepth,
  sampled,
  secondHelium,
  smoothStep,
  withHelium,
  XE_IONIZED,
} from "./history.ts";
import { lazy } from "./packed.ts";

const Z_RE_RANGE = { min: 1, max: 45 };
const PLATEAU_END = 28;
const paperWidth = (zRe: number) => 0.015 * (1 + zRe);

/** The step of Eq. 12, from 1 to 0. As in the authors' code, its width in y is taken at z_re. */
function step(zRe: number, deltaZ = paperWidth(zRe)): History {
  const root = Math.sqrt(1 + zRe);
  const [y, perY] = [(1 + zRe) * root, 1 / (1.5 * root * deltaZ)];
  return sampled((z) => smoothStep((y - (1 + z) * Math.sqrt(1 + z)) * perY), zRe + 10 * deltaZ);
}

const plateau = lazy(() => sampled((z) => smoothStep(PLATEAU_END - z)));

/** The z_re at which a rising `depth` is `target`. */
function solveRedshift(what: string, depth: (zRe: number) => number, target: number, max: number) {
  const [lowest, highest] = [depth(Z_RE_RANGE.min), depth(max)];
  if (!(target >= lowest && target <= highest)) {
    throw new InputError(
      `${what} is ${target}, which no z_re from ${Z_RE_RANGE.min} to ${max} reaches; give ${lowest.toFixed(4)} to ${highest.toFixed(4)}.`,
    );
  }
  return findRoot((zRe) => depth(zRe) - target, Z_RE_RANGE.min, max, 1e-7);
}

/** The optical depths of the paper's parts below and above z_split, as functions of z_re. */
const splitDepths = lazy(() => {
  const redshifts = linspace(Z_RE_RANGE.min, Z_RE_RANGE.max, 89);
  const steps = redshifts.map((zRe) => step(zRe));
  const curves = (part: (i: number) => History) => {
    const split = redshifts.map((zRe) => zRe + paperWidth(zRe));
    const spline = (depth: (z: number, i: number) => number) =>
      cubicSpline(redshifts, split.map(depth));
    return {
      low: spline((z, i) => opticalDepth(part(i), 0, z)),
      high: spline((z, i) => opticalDepth(part(i), z)),
    };
  };
  return {
    tanh: curves((i) => withHelium(steps[i])),
    perPlateau: curves((i) => combine([plateau(), steps[i]], [1, -1])),
  };
});

/** The z_re of the tanh with this total optical depth. */
export function tanhRedshift(tau: number, deltaZ?: number): number {
  const depth = (zRe: number) =>
    deltaZ === undefined
      ? splitDepths().tanh.low(zRe) + splitDepths().tanh.high(zRe)
      : opticalDepth(tanhHistory({ zRe, deltaZ }));
  return solveRedshift("tau", depth, tau, Z_RE_RANGE.max);
}

export type TanhParameters = ({ readonly zRe: number } | { readonly tau: number }) & {
  /** The width of the step: 0.015 (1 + z_re) unless given. CAMB's is 0.5. */
  readonly deltaZ?: number;
};

/** Eq. 12. */
export function tanhHistory(parameters: TanhParameters): History {
  const { deltaZ } = parameters;
  if (deltaZ !== undefined) checkNumber("The width delta_z", deltaZ, { above: 0, max: 20 });
  const zRe = "zRe" in parameters ? parameters.zRe : tanhRedshift(parameters.tau, deltaZ);
  return withHelium(step(checkNumber("z_re", zRe, Z_RE_RANGE), deltaZ));
}

export interface TwoStepShape {
  readonly zRe: number;
  /** x_e on the plateau between z_re and z = 28. */
  readonly xeMin: number;
}

/** The optical depths below and above z_split = z_re + 0.015 (1 + z_re). */
export interface TwoStepDepths {
  readonly tauLo: number;
  readonly tauHi: number;
}

/** Below this the plateau has room to end after the step does. */
const TWO_STEP_Z_RE_MAX = 22;

/** The two-step model with these depths. `xeMin` is negative if τ_hi is less than the step's own. */
export function twoStepShape({ tauLo, tauHi }: TwoStepDepths): TwoStepShape {
  checkNumber("tau_hi", tauHi, { min: 0 });
  const { tanh, perPlateau } = splitDepths();
  const xeMin = (zRe: number) => (tauHi - tanh.high(zRe)) / perPlateau.high(zRe);
  const low = (zRe: number) => tanh.low(zRe) + xeMin(zRe) * perPlateau.low(zRe);
  const zRe = solveRedshift("tau_lo", low, tauLo, TWO_STEP_Z_RE_MAX);
  return { zRe, xeMin: xeMin(zRe) };
}

/** Eq. 14. A τ_hi below that of the step's own tail, about 0.0001, gives no plateau. */
export function twoStepHistory(parameters: TwoStepShape | TwoStepDepths): History {
  const shape = "zRe" in parameters ? parameters : twoStepShape(parameters);
  const xeMin = "zRe" in parameters ? shape.xeMin : Math.max(0, shape.xeMin);
  checkNumber("z_re", shape.zRe, { min: Z_RE_RANGE.min, max: TWO_STEP_Z_RE_MAX });
  checkNumber("x_e on the plateau", xeMin, { min: 0, max: XE_IONIZED });
  return combine([step(shape.zRe), plateau(), secondHelium()], [XE_IONIZED - xeMin, xeMin, 1]);
}
