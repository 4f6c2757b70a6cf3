// The kernels: every loop over pixels or modes. src/kernels.ts gives their signatures to TypeScript.
export { transformColumns, transformRows } from "./fft";
export { gather, gatherSlope, spread } from "./interpolate";
export { packModes, unpackModes } from "./modes";
export { clearPadding } from "./plane";
export {
  combine,
  complexExponential,
  complexMultiply,
  expandShells,
  multiplyAdd,
  realProduct,
} from "./pointwise";
export { dot, maxMagnitude, sumShells } from "./reduce";
