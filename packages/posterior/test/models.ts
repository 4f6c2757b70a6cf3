import { fiducialSpectra } from "@cmb/cosmology";
import { createGrid } from "@cmb/fields";
import { bubbleSpectra, scenarios } from "@cmb/halo-model";
import { whiteNoise } from "@cmb/noise";
import { lensing, screening } from "@cmb/operators";

const { TT, TE, EE, PP } = fiducialSpectra();
const { tautau, phitau } = bubbleSpectra(scenarios.optimistic);

/** The paper's model with white noise; theta is A_phiphi, A_tautau and A_phitau. */
export function paperModel({
  fields = "P",
  ny = 96,
  nx = 96,
  noiseLevel = 2,
  ...observation
} = {}) {
  const kept = { T: [0], P: [1, 2], TP: [0, 1, 2] }[fields];
  const noise = whiteNoise(noiseLevel);
  return {
    grid: createGrid({ ny, nx, pixelArcmin: 2 }),
    spins: { T: [0], P: [2], TP: [0, 2] }[fields],
    skySpectra(l) {
      const all = [
        [TT.at(l), TE.at(l), 0],
        [TE.at(l), EE.at(l), 0],
        [0, 0, 0],
      ];
      return kept.map((i) => kept.map((j) => all[i][j]));
    },
    latents: ["phi", "tau"],
    latentSpectra:
      ([ofPhi, ofTau, ofCross]) =>
      (l) => [
        [ofPhi * PP.at(l), ofCross * phitau.at(l)],
        [ofCross * phitau.at(l), ofTau * tautau.at(l)],
      ],
    distortions: [
      { latent: "tau", operator: screening },
      { latent: "phi", operator: lensing },
    ],
    observation: {
      noise: kept.map((i) => [noise.TT, noise.EE, noise.BB][i]),
      lmin: 2,
      lmax: 3000,
      ...observation,
    },
  };
}
