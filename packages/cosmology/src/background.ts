import { checkNumber, cubicSpline, cumulativeIntegral, type Curve, linspace } from "@cmb/core";

export const SPEED_OF_LIGHT_KM_S = 299_792.458;
export const CMB_TEMPERATURE_K = 2.7255;

/** What line-of-sight integrals need of a flat cosmology. */
export interface Background {
  readonly omegaMatter: number;
  /** The comoving distance to last scattering. */
  readonly lastScatteringMpc: number;
  /** σ_T n_e today, were hydrogen ionized and helium singly ionized. */
  readonly thomsonPerMpc: number;
  hubbleKmSMpc(z: number): number;
  comovingDistanceMpc(z: number): number;
}

/** Under CAMB's names. */
export interface CosmologicalParameters {
  /** In km/s/Mpc. */
  readonly H0: number;
  readonly ombh2: number;
  readonly omch2: number;
  /** The mass of one neutrino in eV; the other two are massless. */
  readonly mnu: number;
  readonly YHe: number;
  readonly zstar: number;
}

/** The best fit of Planck 2018 VI, for which the shipped tables were computed. */
export const planck2018: CosmologicalParameters = {
  H0: 67.36,
  ombh2: 0.02237,
  omch2: 0.12,
  mnu: 0.06,
  YHe: 0.245656,
  zstar: 1089.9067,
};

const MPC_M = 3.085677581e22;
const THOMSON_M2 = 6.6524587e-29;
const PROTON_KG = 1.67262192e-27;
/** The critical density over h². */
const CRITICAL_KG_M3 = 1.87834e-26;
/** Ω_γ h² at the CMB's temperature. */
const PHOTONS_H2 = 2.47297e-5;
/** One relativistic neutrino over the photons: (N_eff / 3)(7/8)(4/11)^(4/3), N_eff = 3.044. */
const NEUTRINO_PER_PHOTON = 0.230438;
/** The mass in eV that gives Ω_ν h² = 1. */
const NEUTRINO_EV_PER_H2 = 93.04;
/** How sharply a neutrino turns from radiation to matter: Komatsu et al. 2011, Eq. 26. */
const NEUTRINO_TURN = 1.83;
/** Knots in ln(1 + z), enough for distances to 1e-6. */
const DISTANCE_KNOTS = 141;

/** The Friedmann equation of flat ΛCDM, valid from today to last scattering. */
export function flatBackground(parameters: CosmologicalParameters = planck2018): Background {
  const { H0, ombh2, omch2, mnu, YHe, zstar } = parameters;
  const h2 = (checkNumber("H0", H0, { above: 0 }) / 100) ** 2;
  const cold = checkNumber("ombh2", ombh2, { above: 0 }) + checkNumber("omch2", omch2, { min: 0 });
  const restMass = checkNumber("mnu", mnu, { min: 0 }) / NEUTRINO_EV_PER_H2;
  const electronsPerBaryon = 1 - 0.75 * checkNumber("YHe", YHe, { min: 0, max: 1 });
  checkNumber("zstar", zstar, { above: 0 });

  const neutrino = PHOTONS_H2 * NEUTRINO_PER_PHOTON;
  function densityH2(z: number): number {
    const massive = restMass ** NEUTRINO_TURN + (neutrino * (1 + z)) ** NEUTRINO_TURN;
    const radiation = (PHOTONS_H2 + 2 * neutrino) * (1 + z);
    return (cold + massive ** (1 / NEUTRINO_TURN) + radiation) * (1 + z) ** 3;
  }
  const vacuumH2 = h2 - densityH2(0);
  const hubbleKmSMpc: Curve = (z) => 100 * Math.sqrt(vacuumH2 + densityH2(z));

  const knots = linspace(0, Math.log1p(zstar), DISTANCE_KNOTS);
  const perLogStretch: Curve = (x) =>
    (SPEED_OF_LIGHT_KM_S * Math.exp(x)) / hubbleKmSMpc(Math.expm1(x));
  const distances = cumulativeIntegral(perLogStretch, knots, 2);
  const distance = cubicSpline(knots, distances);
  return {
    omegaMatter: (cold + restMass) / h2,
    lastScatteringMpc: distances[DISTANCE_KNOTS - 1],
    thomsonPerMpc: ((THOMSON_M2 * electronsPerBaryon * ombh2 * CRITICAL_KG_M3) / PROTON_KG) * MPC_M,
    hubbleKmSMpc,
    comovingDistanceMpc: (z) => distance(Math.log1p(z)),
  };
}

/** dτ/dz where hydrogen is ionized and helium singly ionized: Bianchini & Millea, Eq. 1. */
export const opticalDepthPerRedshift = (background: Background, z: number): number =>
  (background.thomsonPerMpc * (1 + z) ** 2 * SPEED_OF_LIGHT_KM_S) / background.hubbleKmSMpc(z);
