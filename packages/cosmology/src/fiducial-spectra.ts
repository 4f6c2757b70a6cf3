import { checkNumber } from "@cmb/core";
import lensed from "../data/lensed.json";
import tensor from "../data/tensor.json";
import unlensed from "../data/unlensed.json";
import { type CmbSpectra, cmbSpectra, type CmbSpectraTables } from "./cmb-spectra.ts";
import { type Spectrum, tabulatedSpectrum } from "./spectrum.ts";

/** CAMB's unlensed scalar spectra for `planck2018`, from l = 2 to 11000. */
export const fiducialTables = (): CmbSpectraTables => unlensed;

/** The unlensed sky, with tensors of tensor-to-scalar ratio `r`. */
export const fiducialSpectra = ({ r = 0 }: { readonly r?: number } = {}): CmbSpectra =>
  addTensors(cmbSpectra(unlensed), r);

/** The lensed sky, without tensors. */
export const fiducialLensedSpectra = (): CmbSpectra => cmbSpectra({ ...lensed, PP: unlensed.PP });

/** Adds the fiducial tensor spectra (n_t = 0, up to l = 3000) for a tensor-to-scalar ratio `r`. */
export function addTensors(spectra: CmbSpectra, r: number): CmbSpectra {
  if (checkNumber("The tensor-to-scalar ratio r", r, { min: 0 }) === 0) return spectra;
  const total = (name: keyof typeof tensor): Spectrum => {
    const scalar = spectra[name];
    const unit = tabulatedSpectrum(tensor[name]);
    return { at: (l) => scalar.at(l) + r * unit.at(l) };
  };
  return { ...spectra, TT: total("TT"), EE: total("EE"), BB: total("BB"), TE: total("TE") };
}
