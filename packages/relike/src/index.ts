export {
  type ComponentDepths,
  type Components,
  componentsFromModes,
  standardComponents,
} from "./components.ts";
export {
  type GaussianDataset,
  gaussianLikelihood,
  kdeLikelihood,
  type KdeOptions,
} from "./effective.ts";
export { principalComponents } from "./fisher.ts";
export type { DepthBands, FitOptions, Posterior, Samples } from "./fit.ts";
export { type ComponentFitOptions, fitComponents } from "./fit-components.ts";
export { fitModel, type Model, tanhModel, twoStepModel } from "./fit-model.ts";
export { type History, opticalDepth, XE_IONIZED } from "./history.ts";
export {
  type Evaluation,
  exactLikelihood,
  type ExactOptions,
  type Likelihood,
  type LikelihoodName,
} from "./likelihood.ts";
export { type AllowedRange, allowedRanges, type LowEllData } from "./low-ell.ts";
export { tanhHistory, twoStepHistory } from "./models.ts";
export { type Constraint, type PaperRow, reproducePaper, type Reproduction } from "./paper.ts";
export type { Parameter } from "./prior.ts";
export { eeSpectrum } from "./spectrum.ts";
export type { Summary, WeightedSamples } from "./statistics.ts";
export { functionHistory, type HistoryOptions, tableHistory } from "./user-history.ts";
