export * from "./background.ts";
export * from "./cmb-spectra.ts";
export { type NamedColumns, powerTable, spectrumColumns, transferTable } from "./columns.ts";
export * from "./fiducial-spectra.ts";
export * from "./matter-power.ts";
export {
  absentSpectrum,
  dlFactor,
  lastMultipole,
  type MultipoleRange,
  requireMultipoles,
  type Spectrum,
  type SpectrumTable,
  type TabulatedSpectrum,
  tabulatedSpectrum,
} from "./spectrum.ts";
export * from "./user-power.ts";
export * from "./user-spectra.ts";
