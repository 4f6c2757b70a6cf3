import { cubicSpline, type Curve, gaussLegendre, innerProduct, linspace } from "@cmb/core";
import {
  type LinearPower,
  SPEED_OF_LIGHT_KM_S,
  tabulatedSpectrum,
  type TabulatedSpectrum,
} from "@cmb/cosmology";
import { type Cosmology, fiducialCosmology } from "./cosmology.ts";
import { cumulativeOpticalDepth, ionizedFraction, redshiftEdges } from "./history.ts";
import { type BubbleParameters, checkBubbleParameters } from "./parameters.ts";
import { type BubbleWindows, bubbleWindows } from "./windows.ts";

export const MAX_BUBBLE_MULTIPOLE = 20_000;

export interface BubbleSpectra {
  readonly meanTau: number;
  /** Raw C_l^ττ, for 1 <= l <= 20000. */
  readonly tautau: TabulatedSpectrum;
  /** Raw C_l^φτ, likewise. */
  readonly phitau: TabulatedSpectrum;
}

const NODES_PER_PANEL = 5;
/** The sum for ⟨σ_R²⟩ takes even steps in ln k, at which its integrand has died at both ends. */
const VARIANCE_LOG_K = { first: -11, last: 8, count: 96 };
/** ⟨σ_R²⟩ is nearly a power of 1 + z, so these few redshifts fix it. */
const VARIANCE_REDSHIFTS = [0, 0.4, 1, 2, 4, 9, 20, 50];

/** Seen from reionization, baryon wiggles repeat every 400 in l and die out by l = 3000. */
function multipoleKnots(): number[] {
  const knots = [];
  const step = (l: number) => Math.min(l / 4, Math.max(70, l / 24));
  for (let l = 1; l + step(l) / 2 < MAX_BUBBLE_MULTIPOLE; l += step(l)) knots.push(l);
  return [...knots, MAX_BUBBLE_MULTIPOLE];
}

/** ⟨σ_R²⟩ = ∫ k² dk P(k, z) ⟨W_R²⟩(k) / 2π², as a function of z. */
function smoothedVariance(windows: BubbleWindows, power: LinearPower): Curve {
  const logKs = linspace(VARIANCE_LOG_K.first, VARIANCE_LOG_K.last, VARIANCE_LOG_K.count);
  const ks = logKs.map(Math.exp);
  const step = (logKs[1] - logKs[0]) / (2 * Math.PI ** 2);
  const weights = logKs.map((logK, i) => step * ks[i] ** 3 * windows.meanSquare(logK));
  const logVariance = cubicSpline(
    VARIANCE_REDSHIFTS.map(Math.log1p),
    VARIANCE_REDSHIFTS.map((z) => Math.log(innerProduct(weights, ks.map(power.atRedshift(z))))),
  );
  return (z) => Math.exp(logVariance(Math.log1p(z)));
}

/**
 * The mean optical depth and its spectra in the bubble model: Bianchini & Millea (arXiv:2210.10893),
 * Eqs. 5 and 7 with Appendix A, in the Limber approximation and from z = 0.
 */
export function bubbleSpectra(
  parameters: BubbleParameters,
  cosmology: Partial<Cosmology> = {},
): BubbleSpectra {
  const { radiusMpc, sigmaLnR, bias } = checkBubbleParameters(parameters);
  const { background = fiducialCosmology().background, power = fiducialCosmology().power } =
    cosmology;
  const { thomsonPerMpc, lastScatteringMpc, omegaMatter } = background;
  const fraction = ionizedFraction(parameters);
  const windows = bubbleWindows(radiusMpc, sigmaLnR);
  const variance = smoothedVariance(windows, power);
  const poisson = 3 * omegaMatter * (background.hubbleKmSMpc(0) / SPEED_OF_LIGHT_KM_S) ** 2;

  const ell = multipoleKnots();
  const logWavenumbers = ell.map((l) => Math.log(l + 0.5));
  const tautau = new Float64Array(ell.length);
  const phitau = new Float64Array(ell.length);
  const { nodes, weights } = gaussLegendre(redshiftEdges(parameters), NODES_PER_PANEL);
  nodes.forEach((z, node) => {
    const chi = background.comovingDistanceMpc(z);
    const logChi = Math.log(chi);
    const dChi = (weights[node] * SPEED_OF_LIGHT_KM_S) / background.hubbleKmSMpc(z);
    const electrons = thomsonPerMpc * (1 + z) ** 2;
    const lensing = poisson * (1 + z) * (1 / chi - 1 / lastScatteringMpc);
    const matter = power.atRedshift(z);
    const x = fraction(z);
    const isPatchy = x < 1;
    const clustering = isPatchy ? -(1 - x) * Math.log1p(-x) * bias : 0;
    const plateau = isPatchy ? windows.volumeMpc3 * variance(z) : 0;
    for (let i = 0; i < ell.length; i++) {
      const logK = logWavenumbers[i] - logChi;
      const linear = matter((ell[i] + 0.5) / chi);
      let response = x;
      let oneBubble = 0;
      if (isPatchy) {
        response += clustering * windows.mean(logK); // the bracket of Eqs. A8 and A11
        const withinBubble = (linear * plateau) / Math.sqrt(linear ** 2 + plateau ** 2); // Eq. A10
        oneBubble = x * (1 - x) * (windows.volumeMpc3 * windows.meanSquare(logK) + withinBubble); // Eq. A9
      }
      tautau[i] += dChi * (electrons / chi) ** 2 * (response ** 2 * linear + oneBubble);
      phitau[i] += dChi * electrons * lensing * response * linear;
    }
  });
  return {
    meanTau: cumulativeOpticalDepth(parameters, background)(Infinity),
    tautau: tabulatedSpectrum({ ell, values: [...tautau] }),
    phitau: tabulatedSpectrum({ ell, values: ell.map((l, i) => phitau[i] / (l * (l + 1))) }),
  };
}
