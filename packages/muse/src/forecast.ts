import { checkNumber } from "@cmb/core";
import type { Plan } from "@cmb/core";
import type { Parameter } from "./problem.ts";
import { checkEffort, NO_SAMPLES, refine } from "./sampling.ts";
import type { Effort, Measurement } from "./sampling.ts";
import type { MuseOutcome, MuseTask } from "./tasks.ts";

/**
 * The errors expected at the parameters' values, from `copies` data sets like a simulated one:
 * the inverse of copies Hᵀ J⁻¹ H plus the priors.
 */
export function forecastPlan(
  parameters: readonly Parameter[],
  { copies = 1, ...effort }: Effort & { readonly copies?: number },
): Plan<MuseTask, MuseOutcome, Measurement> {
  checkEffort(effort);
  checkNumber("The number of copies", copies, { above: 0 });
  return refine(
    { parameters, theta: parameters.map(({ value }) => value), copies, label: "" },
    NO_SAMPLES,
    effort,
  );
}
