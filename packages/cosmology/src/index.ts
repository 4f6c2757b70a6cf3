export * from "./background.ts";
export * from "./cmb-spectra.ts";
export * from "./fiducial-spectra.ts";
export * from "./matter-power.ts";
export * from "./spectrum.ts";
