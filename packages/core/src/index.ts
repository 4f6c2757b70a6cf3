export * from "./algebra.ts";
export * from "./cholesky.ts";
export * from "./errors.ts";
export * from "./plan.ts";
export * from "./random.ts";
