export * from "./algebra.ts";
export * from "./cholesky.ts";
export * from "./errors.ts";
export * from "./interpolation.ts";
export * from "./plan.ts";
export * from "./quadrature.ts";
export * from "./random.ts";
export * from "./roots.ts";
