export { type History, opticalDepth } from "./history.ts";
export { exactLikelihood } from "./likelihood.ts";
export { type AllowedRange, allowedRanges } from "./low-ell.ts";
export { tanhHistory, twoStepHistory } from "./models.ts";
export { eeSpectrum } from "./spectrum.ts";
export { functionHistory } from "./user-history.ts";
