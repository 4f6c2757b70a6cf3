// Whether a map has the power that its model predicts, and if not, the likeliest reason.
import { RADIANS_PER_ARCMIN, range, sum } from "@cmb/core";
import { fromNdarray, toNdarray } from "@cmb/fields";
import type { PixelField } from "@cmb/fields";
import type { Parameter, Vector } from "@cmb/muse";
import { expectedPower } from "./map-power.ts";
import type { PowerBin, PowerModel } from "./map-power.ts";

export interface Misfit {
  readonly cause: "units" | "polarization" | "noise" | "beam" | "calibration" | "unknown";
  /** One line, with the figures and the remedy. */
  readonly message: string;
}

export interface FitSubject extends PowerModel {
  readonly parameters: readonly Parameter[];
  readonly data: PixelField;
}

/** Other cosmologies and a patch's curvature move the power by a few percent. */
const SYSTEMATIC_ALLOWANCE = 0.06;
/** Among 25 bins, chance alone gets this far once in ten thousand maps. */
const SIGMAS_ALLOWED = 4.6;
/** Before a fit, lensing and screening may be absent, or this many times as strong as guessed. */
const MAX_STRENGTH = 10;
/** A cause is named if it leaves no more of the chi^2 than this. */
const UNEXPLAINED_SHARE = 0.25;

/** What a mistake multiplies the sky's power and the noise's by. */
interface Gains {
  readonly sky?: (l: number) => number;
  readonly noise?: number;
}

const modelPower = (bin: PowerBin, strength: number, { sky, noise = 1 }: Gains = {}) =>
  Math.max(0, bin.undistorted + strength * bin.distortion) * (sky?.(bin.ell) ?? 1) +
  noise * bin.noise;

/** In units of what is allowed. */
const tension = (bin: PowerBin, measured: number, expected: number) =>
  Math.abs(Math.log(measured / expected)) / (SYSTEMATIC_ALLOWANCE + SIGMAS_ALLOWED * bin.spread);

/** Powers of ten, forty to a decade. */
const decades = (first: number, last: number) =>
  range(40 * (last - first) + 1).map((i) => 10 ** (first + i / 40));
const STRENGTHS = [0, ...decades(-1, 1).filter((_, i) => i % 2 === 0)];

/** At the strength of lensing and screening that fits best. */
const chiSquared = (bins: readonly PowerBin[], measured: readonly number[], gains?: Gains) =>
  Math.min(
    ...STRENGTHS.map((strength) =>
      sum(bins.map((bin, i) => tension(bin, measured[i], modelPower(bin, strength, gains)) ** 2)),
    ),
  );

const rounded = (value: number) => Number(value.toPrecision(2));

interface Mistake {
  readonly cause: Misfit["cause"];
  readonly remedy: string;
  readonly gains?: Gains;
  /** The map's Q and U, had the mistake not been made. */
  readonly undo?: (q: number, u: number) => readonly [number, number];
}

function scaleMistakes(): Mistake[] {
  const beam = (fwhmArcmin: number, sign: number): Mistake => ({
    cause: "beam",
    remedy: `check the beam, the transfer function, the pixel window and the pixel size: it looks smoothed by ${rounded(fwhmArcmin)} arcmin ${sign > 0 ? "more" : "less"}, in quadrature`,
    gains: {
      sky: (l) => Math.exp((-sign * (l * fwhmArcmin * RADIANS_PER_ARCMIN) ** 2) / (8 * Math.LN2)),
    },
  });
  const noise = (gain: number): Mistake => ({
    cause: "noise",
    remedy: `check the noise, which looks ${rounded(Math.sqrt(gain))} times the level given`,
    gains: { noise: gain },
  });
  const calibration = (gain: number): Mistake => ({
    cause: "calibration",
    remedy: `check the calibration, the spectra and the pixel size: the sky looks ${rounded(Math.sqrt(gain))} times as bright`,
    gains: { sky: () => gain },
  });
  const units = (gain: number): Mistake => ({
    cause: "units",
    remedy: `check its units, taken as uK unless the file names others: its values look ${rounded(Math.sqrt(gain)).toExponential()} times those in uK`,
    gains: { sky: () => gain, noise: gain },
  });
  return [
    ...decades(-6, 6).map(noise),
    ...decades(-1, 2).flatMap((fwhmArcmin) => [beam(fwhmArcmin, 1), beam(fwhmArcmin, -1)]),
    ...decades(-2, 2).map(calibration),
    ...decades(-2, 2).map((gain) => ({ ...calibration(gain), gains: units(gain).gains })),
    ...[...decades(-30, -2), ...decades(2, 26)].map(units),
  ];
}

const POLARIZATION_MISTAKES: readonly Mistake[] = [
  {
    cause: "polarization",
    remedy: "it fits better with the sign of U flipped, so check the convention (IAU or COSMO)",
    undo: (q, u) => [q, -u],
  },
  {
    cause: "polarization",
    remedy: "it fits better with Q and U swapped, so check their order",
    undo: (q, u) => [u, q],
  },
  {
    cause: "polarization",
    remedy: "it fits better with the sign of Q flipped, so check the convention",
    undo: (q, u) => [-q, u],
  },
  {
    cause: "polarization",
    remedy: "it fits better with the signs of Q and U both flipped, so check the convention",
    undo: (q, u) => [-q, -u],
  },
];

function undone(data: PixelField, undo: NonNullable<Mistake["undo"]>): PixelField {
  const array = toNdarray(data);
  const [values, size] = [array.data, array.stride[0]];
  for (let u = values.length - size; u < values.length; u++)
    [values[u - size], values[u]] = undo(values[u - size], values[u]);
  return fromNdarray(data.grid, array);
}

const UNKNOWN: Mistake = {
  cause: "unknown",
  remedy:
    "check the noise, the beam, the pixel size, the spectra, r and the amplitudes' values, and look for foregrounds or filtering",
};

function misfitOf(
  subject: FitSubject,
  theta: Vector,
  { strengths, pixels }: { strengths: readonly number[]; pixels: number },
): Misfit | undefined {
  const { data, components } = subject;
  // Small maps scatter most, and are cheap to simulate.
  const count = Math.min(24, Math.max(3, Math.round(pixels / (data.grid.ny * data.grid.nx))));
  const { bins, measure } = expectedPower(subject, theta, count);
  const measured = measure(data);
  const tensions = bins.map((bin, i) => {
    const ends = strengths.map((strength) => modelPower(bin, strength));
    const nearest = Math.min(Math.max(measured[i], Math.min(...ends)), Math.max(...ends));
    return tension(bin, measured[i], nearest);
  });
  if (tensions.every((value) => value <= 1)) return undefined;

  const mistakes = [...scaleMistakes(), ...(components.includes("B") ? POLARIZATION_MISTAKES : [])];
  const fits = mistakes.map(({ gains, undo }) =>
    chiSquared(bins, undo ? measure(undone(data, undo)) : measured, gains),
  );
  const best = Math.min(...fits);
  const { cause, remedy } =
    best <= UNEXPLAINED_SHARE * chiSquared(bins, measured) ? mistakes[fits.indexOf(best)] : UNKNOWN;
  const worst = tensions.indexOf(Math.max(...tensions));
  const { component, lower, upper } = bins[worst];
  const ratio = Number((measured[worst] / modelPower(bins[worst], 1)).toPrecision(3));
  return {
    cause,
    message: `The map's ${component} power at l = ${lower}-${upper - 1} is ${ratio} times the model's; ${remedy}.`,
  };
}

/** A quick check, which holds whatever the amplitudes turn out to be. */
export function misfitBefore(subject: FitSubject): Misfit | undefined {
  // A low first guess must not narrow the range of lensing that is allowed.
  const theta = subject.parameters.map(({ name, value }) =>
    name.startsWith("A_phiphi") ? Math.max(1, value) : value,
  );
  return misfitOf(subject, theta, { strengths: [0, MAX_STRENGTH], pixels: 2e5 });
}

/** A close check at the fitted theta. The fit has used the power too, so its errors add little. */
export const misfitAfter = (subject: FitSubject, theta: Vector): Misfit | undefined =>
  misfitOf(subject, theta, { strengths: [1], pixels: 2e6 });
