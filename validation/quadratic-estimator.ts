import { RADIANS_PER_ARCMIN, range, sum } from "@cmb/core";
import { fiducialLensedSpectra } from "@cmb/cosmology";

/**
 * The Fisher error on the amplitude of the rotation's spectrum, from the EB quadratic estimator on
 * one square periodic patch, by plain sums over its modes. To first order, a mode L of alpha couples
 * E at l to B at L - l by 2 C_l^EE cos 2(angle between them).
 */
export function quadraticEstimatorSigma({
  side,
  pixelArcmin,
  lmax,
  levelMuKArcmin,
  spectrum,
  alphaLmax,
}) {
  const { EE, BB } = fiducialLensedSpectra();
  const noise = 2 * (levelMuKArcmin * RADIANS_PER_ARCMIN) ** 2;
  const width = side * pixelArcmin * RADIANS_PER_ARCMIN;
  const step = (2 * Math.PI) / width;
  const reach = Math.floor(lmax / step);
  const axis = range(2 * reach + 1).map((i) => i - reach);
  const modes = axis
    .flatMap((x) => axis.map((y) => ({ x, y, l: step * Math.hypot(x, y) })))
    .filter(({ l }) => l > 0 && l <= lmax);
  const information = modes
    .filter(({ l }) => l < alphaLmax)
    .map((alpha) => {
      const terms = modes.map(({ x, y, l }) => {
        const other = step * Math.hypot(alpha.x - x, alpha.y - y);
        if (other === 0 || other > lmax) return 0;
        const angle = Math.atan2(y, x) - Math.atan2(alpha.y - y, alpha.x - x);
        const response = 2 * EE.at(l) * Math.cos(2 * angle);
        return response ** 2 / ((EE.at(l) + noise) * (BB.at(other) + noise));
      });
      const signalToNoise = (spectrum.at(alpha.l) * sum(terms)) / width ** 2;
      return (signalToNoise / (1 + signalToNoise)) ** 2 / 2;
    });
  return sum(information) ** -0.5;
}
