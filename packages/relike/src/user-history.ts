import { type Curve, InputError } from "@cmb/core";
import { type History, sampled, withHelium } from "./history.ts";

export function functionHistory(f: Curve, { fraction }: { fraction?: "hydrogen" } = {}): History {
  const history = sampled(f);
  if (history.moments.some(Number.isNaN)) throw new InputError("x_e is NaN; give numbers.");
  return fraction === "hydrogen" ? withHelium(history) : history;
}
