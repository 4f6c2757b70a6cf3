export type { Cosmology } from "./cosmology.ts";
export { cumulativeOpticalDepth, ionizedFraction } from "./history.ts";
export {
  type BubbleParameters,
  checkBubbleParameters,
  type HistoryParameters,
  type ScenarioName,
  scenarioName,
  scenarios,
} from "./parameters.ts";
export * from "./spectra.ts";
