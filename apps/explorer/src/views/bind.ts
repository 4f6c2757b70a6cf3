import type { Bound, Settings } from "../state/settings.ts";

/** The properties that tie an input to one setting. */
export const bind = <Name extends keyof Settings>({ settings, change }: Bound, name: Name) => ({
  value: settings[name],
  onChange: (value: Settings[Name]) => change({ [name]: value }),
});
