export type { JointMap, MapOptions } from "./joint-map.ts";
export { checkModel } from "./model.ts";
export type { Observation, SkyModel, SpectraAt } from "./model.ts";
export { createPosterior, simulateMap } from "./posterior.ts";
export type { Posterior, PosteriorOptions } from "./posterior.ts";
export type { Simulation } from "./simulate.ts";
