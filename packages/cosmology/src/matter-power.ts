import { cubicSpline, type Curve, linearInterpolation } from "@cmb/core";
import fiducial from "../data/matter-power.json";

/** The linear matter power spectrum, with no factors of h. */
export interface LinearPower {
  /** P in Mpc³ as a function of k in 1/Mpc. */
  atRedshift(z: number): Curve;
}

/** Plain JSON. Wavenumbers and redshifts rise. */
export interface MatterPowerTable {
  readonly kPerMpc: readonly number[];
  readonly redshifts: readonly number[];
  /** A row a redshift. */
  readonly powerMpc3: readonly (readonly number[])[];
}

/** Blends curves of ln k, one a redshift, linearly in z. Beyond the ends the nearest holds. */
function blend(redshifts: readonly number[], curves: readonly Curve[]): (z: number) => Curve {
  const position = linearInterpolation(redshifts, [...redshifts.keys()]);
  return (z) => {
    const index = Math.max(0, Math.min(position(z), curves.length - 1));
    const [below, above] = [curves[Math.floor(index)], curves[Math.ceil(index)]];
    const share = index % 1;
    return share === 0 ? below : (logK) => (1 - share) * below(logK) + share * above(logK);
  };
}

/** CAMB's for `planck2018`. It continues as a power law outside 1e-4 < k < 200 and past z = 50. */
export function fiducialLinearPower(): LinearPower {
  const { kPerMpc, redshifts, powerMpc3 }: MatterPowerTable = fiducial;
  const logKs = kPerMpc.map(Math.log);
  // Nearly all change with z is one growth factor; the shape that is left barely moves.
  const pivot = kPerMpc.findIndex((k) => k > 0.1);
  const logGrowth = cubicSpline(
    redshifts.map(Math.log1p),
    powerMpc3.map((row) => Math.log(row[pivot])),
  );
  const logShape = blend(
    redshifts,
    powerMpc3.map((row) =>
      cubicSpline(
        logKs,
        row.map((power) => Math.log(power / row[pivot])),
      ),
    ),
  );
  return {
    atRedshift(z) {
      const growth = logGrowth(Math.log1p(z));
      const shape = logShape(z);
      return (k) => Math.exp(growth + shape(Math.log(k)));
    },
  };
}

/**
 * A table of P(k) at one or more redshifts. Its ratio to the fiducial is what is interpolated, so
 * between and beyond its redshifts it grows as the fiducial does, and beyond its k it falls so too.
 */
export function linearPower({ kPerMpc, redshifts, powerMpc3 }: MatterPowerTable): LinearPower {
  const reference = fiducialLinearPower();
  const logKs = kPerMpc.map(Math.log);
  const logRatio = blend(
    redshifts,
    powerMpc3.map((row, j) => {
      const expected = reference.atRedshift(redshifts[j]);
      return cubicSpline(
        logKs,
        row.map((power, i) => Math.log(power / expected(kPerMpc[i]))),
      );
    }),
  );
  const withinTable = (logK: number) => Math.max(logKs[0], Math.min(logK, logKs[logKs.length - 1]));
  return {
    atRedshift(z) {
      const expected = reference.atRedshift(z);
      const ratio = logRatio(z);
      return (k) => expected(k) * Math.exp(ratio(withinTable(Math.log(k))));
    },
  };
}
