import type { Matrix, RandomKey } from "@cmb/core";

export type Vector = readonly number[];

/** One simulated data set of a finite-difference rule for H. */
export interface Leg<Data> {
  /** Legs that are given one key share their random numbers. */
  simulate(key: RandomKey): Data;
  /** H_ij is the sum over legs of score_i times weight_j. */
  readonly weights: Vector;
}

/** A hierarchical model P(data, latent | theta), as MUSE sees it (Millea & Seljak 2022). */
export interface MuseProblem<Data, Latent> {
  simulate(theta: Vector, key: RandomKey): Data;
  /** The latent variables that maximize the joint density. `start` and `other` are answers for similar data. */
  maximize(data: Data, theta: Vector, start?: Latent, other?: Latent): Latent;
  /**
   * The gradient of the log joint density in theta. Terms free of data and latents may be left out.
   * Further statistics may follow it: J and H then give each the weight that it deserves.
   */
  score(latent: Latent, data: Data, theta: Vector): Vector;
  /** An unbiased estimate of J from one simulation, for a model that can beat the sample variance. */
  scoreCovariance?(latent: Latent, theta: Vector, key: RandomKey): Matrix;
  /** The rule for H. The default takes central differences of `simulate`. */
  legs?(theta: Vector): readonly Leg<Data>[];
}

export interface GaussianPrior {
  readonly mean: number;
  readonly sigma: number;
}

export interface Parameter {
  readonly name: string;
  /** The fiducial value of a forecast, or the first guess of an estimate. */
  readonly value: number;
  readonly prior?: GaussianPrior;
}
