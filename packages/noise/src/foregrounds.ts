import { type Curve, type Matrix, squareMatrix } from "@cmb/core";
import { CMB_TEMPERATURE_K, dlFactor } from "@cmb/cosmology";
import type { NoiseName } from "./detector.ts";
import type { Survey } from "./survey.ts";
import { KINETIC_SZ, szShape, THERMAL_SZ } from "./sz.ts";

/** Adds D(l) times a fixed matrix to the covariance between bands. */
interface Term {
  readonly dl: Curve;
  readonly bands: Matrix;
}

const KELVIN_PER_GHZ = 0.04799243073;
const PIVOT_GHZ = 150;
const PIVOT_L = 3000;
const GALACTIC_PIVOT_L = 80;
const TSZ_CIB_CORRELATION = 0.1;
const GALACTIC_BB_OVER_EE = 0.5;

const reduced = (frequencyGHz: number) => (KELVIN_PER_GHZ * frequencyGHz) / CMB_TEMPERATURE_K;

/** Turns an intensity into CMB temperature, up to a constant: it divides by dB/dT. */
const inCmbUnits =
  (intensity: Curve): Curve =>
  (frequencyGHz) => {
    const x = reduced(frequencyGHz);
    return (intensity(frequencyGHz) * Math.expm1(x) ** 2) / (x ** 4 * Math.exp(x));
  };

const powerLaw = (index: number) => inCmbUnits((frequencyGHz) => frequencyGHz ** index);

const greybody = (beta: number, temperatureK: number) =>
  inCmbUnits(
    (frequencyGHz) =>
      frequencyGHz ** (3 + beta) / Math.expm1((KELVIN_PER_GHZ * frequencyGHz) / temperatureK),
  );

const thermalSz: Curve = (frequencyGHz) =>
  reduced(frequencyGHz) / Math.tanh(reduced(frequencyGHz) / 2) - 4;

const outer = (a: readonly number[], b = a) =>
  squareMatrix(a.length, (i, j) => (a[i] * b[j] + b[i] * a[j]) / 2);

function terms({ bands, galaxy, extragalactic }: Survey, name: NoiseName): Term[] {
  const scaling = (law: Curve, pivotGHz = PIVOT_GHZ) =>
    bands.map((band) => law(band.frequencyGHz) / law(pivotGHz));
  const source = (amplitude: number, slope: number, law: Curve, polarizedFraction: number) => {
    const power = amplitude * (name === "TT" ? 1 : polarizedFraction ** 2);
    const dl: Curve = (l) => power * (l / PIVOT_L) ** slope;
    return { dl, scaling: scaling(law), bands: outer(scaling(law)) };
  };
  // The amplitudes, in μK² at the pivots, and the spectral indices are from George et al. 2015.
  const radio = source(1.0053, 2, powerLaw(-0.9), 0.03);
  const cib = [
    source(9.4152, 2, greybody(1.505, 20), 0.02),
    source(3.3673, 0.8, greybody(2.51, 20), 0.02),
  ];
  if (name !== "TT") {
    const share = name === "BB" ? GALACTIC_BB_OVER_EE : 1;
    const galactic = (amplitude: number, slope: number, law: Curve, pivotGHz: number): Term => ({
      dl: (l) => share * amplitude * (l / GALACTIC_PIVOT_L) ** slope,
      bands: outer(scaling(law, pivotGHz)),
    });
    return [
      galactic(galaxy.dust, -0.42, greybody(1.53, 19.6), 353),
      galactic(galaxy.synchrotron, -1, powerLaw(-1.1), 23),
      ...(extragalactic ? [radio, ...cib] : []),
    ];
  }
  if (!extragalactic) return [];
  const tsz: Term = {
    dl: (l) => 3.2443 * szShape(THERMAL_SZ, l),
    bands: outer(scaling(thermalSz)),
  };
  const ksz: Term = {
    dl: (l) => 2.9629 * szShape(KINETIC_SZ, l),
    bands: outer(bands.map(() => 1)),
  };
  // Each part of the CIB takes its share of the correlation, which keeps the matrix positive.
  const correlations = cib.map((part): Term => ({
    dl: (l) =>
      -2 * TSZ_CIB_CORRELATION * part.dl(l) * Math.sqrt(tsz.dl(l) / (cib[0].dl(l) + cib[1].dl(l))),
    bands: outer(scaling(thermalSz), part.scaling),
  }));
  return [radio, ...cib, tsz, ksz, ...correlations];
}

/** The raw C_l of the foregrounds between the survey's bands, in μK², as a function of l. */
export function foregroundCovariance(survey: Survey, name: NoiseName): (l: number) => number[][] {
  const parts = terms(survey, name);
  return (l) => {
    const covariance = survey.bands.map(() => survey.bands.map(() => 0));
    for (const { dl, bands } of parts) {
      const power = dl(l) / dlFactor(l);
      for (let i = 0; i < bands.length; i++) {
        for (let j = 0; j < bands.length; j++) covariance[i][j] += power * bands[i][j];
      }
    }
    return covariance;
  };
}
