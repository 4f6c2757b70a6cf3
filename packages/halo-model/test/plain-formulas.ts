import { gaussLegendre, linspace, sum } from "@cmb/core";
import { fiducialLinearPower, flatBackground, SPEED_OF_LIGHT_KM_S } from "@cmb/cosmology";

const topHat = (x) => (x < 1e-3 ? 1 : (3 * (Math.sin(x) - x * Math.cos(x))) / x ** 3);

/** The paper's Eqs. 2-7 and A1-A11 as written, by brute force at one multipole. */
export function plainSpectra({ zRe, deltaZ, radiusMpc, sigmaLnR, bias }, l) {
  const background = flatBackground();
  const power = fiducialLinearPower();
  const deviates = linspace(-6, 6 + 6 * sigmaLnR, 100 + Math.round(1000 * sigmaLnR));
  const chances = deviates.map(
    (t) => (Math.exp((-t * t) / 2) * (deviates[1] - deviates[0])) / Math.sqrt(2 * Math.PI),
  );
  const radii = deviates.map((t) => radiusMpc * Math.exp(sigmaLnR * t));
  const volumes = radii.map((R) => (4 * Math.PI * R ** 3) / 3);
  const volume = sum(volumes.map((V, i) => chances[i] * V));
  function windows(k) {
    let [first, second] = [0, 0];
    for (let i = 0; i < radii.length; i++) {
      const term = (volumes[i] * topHat(k * radii[i])) / volume;
      first += chances[i] * term;
      second += chances[i] * term * term;
    }
    return [first, second];
  }
  const ks = linspace(-12, 8, 401).map(Math.exp);
  const varianceWeights = ks.map((k) => (0.05 * k ** 3 * windows(k)[1]) / (2 * Math.PI ** 2));

  const end = ((1 + zRe) ** 1.5 + 10 * Math.sqrt(1 + zRe) * deltaZ) ** (2 / 3) - 1;
  const near = linspace(Math.log(1e-5), 0, 40).map(Math.exp);
  const { nodes, weights } = gaussLegendre([0, ...near, ...linspace(1, end, 200).slice(1)], 3);
  const total = { tau: 0, tautau: 0, phitau: 0 };
  nodes.forEach((z, i) => {
    const chi = background.comovingDistanceMpc(z);
    const dChi = (weights[i] * SPEED_OF_LIGHT_KM_S) / background.hubbleKmSMpc(z);
    const x =
      (1 + Math.tanh(((1 + zRe) ** 1.5 - (1 + z) ** 1.5) / (Math.sqrt(1 + zRe) * deltaZ))) / 2;
    const matter = power.atRedshift(z);
    const k = (l + 0.5) / chi;
    const P = matter(k);
    const [W, W2] = windows(k);
    const variance = sum(ks.map((q, j) => varianceWeights[j] * matter(q)));
    const bracket = x - (x < 1 ? (1 - x) * Math.log(1 - x) * bias * W : 0);
    const oneBubble =
      x * (1 - x) * (volume * W2 + (P * volume * variance) / Math.hypot(P, volume * variance));
    const { thomsonPerMpc: rate, lastScatteringMpc: source } = background;
    total.tau += dChi * rate * (1 + z) ** 2 * x;
    total.tautau += (dChi * rate ** 2 * (1 + z) ** 4 * (bracket ** 2 * P + oneBubble)) / chi ** 2;
    total.phitau += (dChi * rate * (1 + z) ** 3 * (source - chi) * bracket * P) / (chi * source);
  });
  const poisson =
    3 * background.omegaMatter * (background.hubbleKmSMpc(0) / SPEED_OF_LIGHT_KM_S) ** 2;
  return { ...total, phitau: (poisson * total.phitau) / (l * (l + 1)) };
}
