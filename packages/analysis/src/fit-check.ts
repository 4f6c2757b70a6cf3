// Whether a map has the power that its model predicts, and if not, the likeliest reason.
import { mean, range, sum } from "@cmb/core";
import { Band, binnedPower, dot, multiply, scope, toHarmonics } from "@cmb/fields";
import type { Field, PixelField } from "@cmb/fields";
import type { Vector } from "@cmb/muse";
import { compose, isotropic, transfer } from "@cmb/operators";
import { pixelWeights } from "@cmb/posterior";
import type { Posterior, SkyModel } from "@cmb/posterior";

export interface Misfit {
  readonly cause: "units" | "polarization" | "noise" | "beam" | "spectra";
  /** One line, with the figures and the remedy. */
  readonly message: string;
}

interface Bin {
  readonly component: string;
  readonly lower: number;
  readonly upper: number;
  readonly measured: number;
  readonly expected: number;
  /** The share of the expected power that is noise. */
  readonly noiseShare: number;
  /** How far the power lies from what is expected, in units of what is allowed. */
  readonly tension: number;
}

export interface FitSubject {
  readonly skyModel: SkyModel;
  readonly posterior: Posterior;
  /** The names of the harmonic components. */
  readonly components: readonly string[];
  readonly data: Field;
}

const SIMULATIONS = 3;
const BIN_EDGES = [250, 500, 900, 1400, 2000, 2600, 3400, 4500, 6000];
/** Other cosmologies and a patch's curvature move the power by a few percent. */
const SYSTEMATIC_ALLOWANCE = 0.06;
/** Among 25 bins, chance alone gets this far once in ten thousand maps. */
const SIGMAS_ALLOWED = 4.6;

/** The fraction of a whole map's modes that these weights leave independent (Hivon et al. 2002). */
function usableFraction({ grid, observation }: SkyModel): number {
  const { mask, depth } = observation;
  const weights: PixelField | undefined =
    mask && depth ? multiply(mask, depth.weight) : (mask ?? depth?.weight);
  if (!weights) return 1;
  const squared = multiply(weights, weights);
  return dot(weights, weights) ** 2 / dot(squared, squared) / (grid.height * grid.width);
}

function compareBins(
  { skyModel, posterior, components, data }: FitSubject,
  theta: Vector,
  latentRange: readonly [number, number],
): Bin[] {
  const { grid, observation, skySpectra } = skyModel;
  const { lmin, lmax, noise } = observation;
  const band = new Band(grid, lmax);
  const edges = [lmin, ...BIN_EDGES.filter((l) => l > 1.3 * lmin && l < lmax / 1.1), lmax + 1];
  // Flattening each spectrum lets all of a bin's modes count alike.
  const flatten = isotropic(
    band,
    band.ell.map((l) =>
      noise.map((spectrum, i) =>
        noise.map((_, j) =>
          i === j && l >= lmin
            ? (skySpectra(l)[i][i] * (observation.transfer?.at(l) ?? 1) ** 2 + spectrum.at(l)) **
              -0.5
            : 0,
        ),
      ),
    ),
  );
  const weigh = compose(pixelWeights(observation), flatten);
  const powerOf = (field: Field) => {
    const modes = toHarmonics(weigh.apply(field));
    return binnedPower(modes, modes, edges);
  };
  const draws = range(SIMULATIONS).map((index) =>
    scope(() => {
      const simulation = posterior.simulate(theta, ["fit check", index]);
      const { sky, distorted } = simulation;
      const observe = transfer(sky.band, observation.transfer ?? { at: () => 1 });
      return {
        total: powerOf(simulation.data),
        signal: powerOf(observe.apply(distorted)),
        undistorted: powerOf(observe.apply(sky)),
      };
    }),
  );
  const fraction = usableFraction(skyModel);

  return scope(() => powerOf(data)).flatMap(({ power, degreesOfFreedom, ell }, bin) =>
    components.map((component, i) => {
      const average = (kind: keyof (typeof draws)[number]) =>
        mean(draws.map((draw) => draw[kind][bin].power[i][i]));
      const [measured, expected] = [power[i][i], average("total")];
      const ends = latentRange.map(
        (factor) => expected + (factor - 1) * (average("signal") - average("undistorted")),
      );
      const nearest = Math.min(Math.max(measured, Math.min(...ends)), Math.max(...ends));
      // A mask leaks the few largest modes into every bin, which the scatter between draws shows.
      const scatter = Math.sqrt(
        sum(draws.map(({ total }) => (total[bin].power[i][i] / expected - 1) ** 2)) /
          (SIMULATIONS - 1),
      );
      const spread =
        Math.max(Math.sqrt(2 / (fraction * degreesOfFreedom)), scatter) *
        Math.sqrt(1 + 1 / SIMULATIONS);
      const lower = Math.max(...edges.filter((edge) => edge <= ell));
      return {
        component,
        lower,
        upper: edges[edges.indexOf(lower) + 1] - 1,
        measured,
        expected,
        noiseShare: 1 - average("signal") / expected,
        tension:
          Math.abs(Math.log(measured / nearest)) / (SYSTEMATIC_ALLOWANCE + SIGMAS_ALLOWED * spread),
      };
    }),
  );
}

const ratioOf = ({ measured, expected }: Bin) => measured / expected;

function diagnose(bins: readonly Bin[]): Misfit | undefined {
  const worst = bins.reduce((a, b) => (b.tension > a.tension ? b : a));
  if (worst.tension <= 1) return undefined;
  const finding = (bin: Bin) =>
    `The map's ${bin.component} power at l = ${bin.lower}-${bin.upper} is ${Number(ratioOf(bin).toPrecision(3))} times the model's`;
  const misfit = (cause: Misfit["cause"], bin: Bin, remedy: string) => ({
    cause,
    message: `${finding(bin)}; ${remedy}.`,
  });
  const clearest = bins
    .filter(({ component }) => component !== "B")
    .reduce((a, b) => (b.noiseShare < a.noiseShare ? b : a));
  const isOff = (bin: Bin) => bin.tension > 1;

  if (Math.abs(Math.log10(ratioOf(clearest))) > 2)
    return misfit(
      "units",
      clearest,
      "check its units, which must be uK unless the file names others",
    );
  // With U flipped or Q and U swapped, half of E turns into B.
  const leak = bins.find(
    (bin, i) =>
      bin.component === "B" &&
      isOff(bin) &&
      ratioOf(bin) > 1 &&
      bins[i - 1].noiseShare < 0.3 &&
      ratioOf(bins[i - 1]) < 0.75,
  );
  if (leak)
    return misfit(
      "polarization",
      leak,
      "E has turned into B, so check the sign of U (IAU or COSMO) and the order of Q and U",
    );
  const noisy = bins.filter((bin) => isOff(bin) && bin.noiseShare > 0.7);
  const noiseIsRight = bins.some((bin) => bin.noiseShare > 0.7) && noisy.length === 0;
  const signalIsRight = bins.every(
    (bin) => bin.noiseShare > 0.1 || bin.component === "B" || !isOff(bin) || ratioOf(bin) > 1,
  );
  if (noisy.length > 0 && signalIsRight) {
    const bin = noisy.reduce((a, b) => (b.noiseShare > a.noiseShare ? b : a));
    return misfit(
      "noise",
      bin,
      `check the noise, which looks about ${Math.sqrt(ratioOf(bin)).toPrecision(2)} times the level given`,
    );
  }
  const own = bins.filter(({ component }) => component === worst.component);
  if (worst.component !== "B" && !isOff(own[0])) {
    const suspects = `the beam, the transfer function, the pixel window and the pixel size${noiseIsRight ? "" : ", then the noise"}`;
    return misfit("beam", worst, `large scales fit, so check ${suspects}`);
  }
  return misfit(
    "spectra",
    worst,
    "check the calibration, the noise, the spectra and r, and look for foregrounds or filtering",
  );
}

/** Before a fit, the distortions may be absent or several times as strong as at the first guess. */
export const misfitBefore = (subject: FitSubject, theta: Vector): Misfit | undefined =>
  diagnose(compareBins(subject, theta, [0, 10]));

/** `slack` is how far, relative to themselves, the fitted distortions may be from those at theta. */
export const misfitAfter = (
  subject: FitSubject,
  theta: Vector,
  slack: number,
): Misfit | undefined => diagnose(compareBins(subject, theta, [Math.max(0, 1 - slack), 1 + slack]));
