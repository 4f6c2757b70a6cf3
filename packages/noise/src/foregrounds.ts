import type { Curve } from "@cmb/core";
import { CMB_TEMPERATURE_K } from "@cmb/cosmology";
import type { NoiseName } from "./detector.ts";
import type { Survey } from "./survey.ts";
import { KINETIC_SZ, szShape, THERMAL_SZ } from "./sz.ts";

/** One independent random field: the square root of its D_l, in μK, in each band, with its sign. */
type Component = (l: number) => number[];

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

/** The foregrounds' D_l between two bands is the sum, over these, of the product of their entries. */
export function foregroundComponents(
  { bands, galaxy, extragalactic }: Survey,
  name: NoiseName,
): Component[] {
  const component = (dl: Curve, law: Curve, pivotGHz = PIVOT_GHZ): Component => {
    const scaling = bands.map((band) => law(band.frequencyGHz) / law(pivotGHz));
    return (l) => {
      const amplitude = Math.sqrt(dl(l));
      return scaling.map((factor) => amplitude * factor);
    };
  };
  // The amplitudes, in μK² at the pivots, and the spectral indices are from George et al. 2015.
  const source = (amplitude: number, slope: number, law: Curve, polarizedFraction: number) => {
    const power = amplitude * (name === "TT" ? 1 : polarizedFraction ** 2);
    const dl: Curve = (l) => power * (l / PIVOT_L) ** slope;
    return { dl, field: component(dl, law) };
  };
  const radio = source(1.0053, 2, powerLaw(-0.9), 0.03).field;
  const cib = [
    source(9.4152, 2, greybody(1.505, 20), 0.02),
    source(3.3673, 0.8, greybody(2.51, 20), 0.02),
  ];
  if (name !== "TT") {
    const share = name === "BB" ? GALACTIC_BB_OVER_EE : 1;
    const galactic =
      (amplitude: number, slope: number): Curve =>
      (l) =>
        share * amplitude * (l / GALACTIC_PIVOT_L) ** slope;
    return [
      component(galactic(galaxy.dust, -0.42), greybody(1.53, 19.6), 353),
      component(galactic(galaxy.synchrotron, -1), powerLaw(-1.1), 23),
      ...(extragalactic ? [radio, ...cib.map(({ field }) => field)] : []),
    ];
  }
  if (!extragalactic) return [];
  const tsz: Curve = (l) => 3.2443 * szShape(THERMAL_SZ, l);
  // Each part of the CIB carries its share of the tSZ that is anticorrelated with the whole.
  const cibWithTsz = cib.map(({ dl, field }): Component => {
    const share: Curve = (l) => (TSZ_CIB_CORRELATION ** 2 * dl(l)) / (cib[0].dl(l) + cib[1].dl(l));
    const correlated = component((l) => share(l) * tsz(l), thermalSz);
    return (l) => {
      const decrement = correlated(l);
      return field(l).map((value, band) => value - decrement[band]);
    };
  });
  return [
    radio,
    ...cibWithTsz,
    component((l) => (1 - TSZ_CIB_CORRELATION ** 2) * tsz(l), thermalSz),
    component(
      (l) => 2.9629 * szShape(KINETIC_SZ, l),
      () => 1,
    ),
  ];
}
