// The screening views' settings as the packages take them, and as the command line does.
import { type BubbleParameters, type ScenarioName, scenarioName, scenarios } from "@cmb/halo-model";
import { type Band, parseSurvey, type Survey, surveyPreset } from "@cmb/noise";
import type { Rows } from "./fields.ts";
import type { Settings } from "./settings.ts";

export const bubblesOf = ({ zMid, deltaZ, radius, sigmaLnR }: Settings): BubbleParameters => ({
  ...scenarios.optimistic,
  zRe: zMid,
  deltaZ,
  radiusMpc: radius,
  sigmaLnR,
});

export function scenarioSettings(name: ScenarioName): Partial<Settings> {
  const { zRe, deltaZ, radiusMpc, sigmaLnR } = scenarios[name];
  return { zMid: zRe, deltaZ, radius: radiusMpc, sigmaLnR };
}

export function bubbleFlags(settings: Settings): string {
  const { zMid, deltaZ, radius, sigmaLnR } = settings;
  const name = scenarioName(bubblesOf(settings));
  return name === "custom"
    ? `--z-re ${zMid} --delta-z ${deltaZ} --radius ${radius} --sigma-ln-r ${sigmaLnR}`
    : `--scenario ${name}`;
}

/** The order of a row of `bands`. */
const BAND_COLUMNS = [
  "frequencyGHz",
  "beamFwhmArcmin",
  "noiseMuKArcmin",
  "kneeT",
  "alphaT",
  "kneeP",
  "alphaP",
] as const satisfies (keyof Band)[];

export const bandRows = ({ survey, bands }: Settings): Rows =>
  bands.length > 0
    ? bands
    : surveyPreset(survey).bands.map((band) => BAND_COLUMNS.map((name) => band[name]));

export const isEdited = ({ bands, fsky }: Settings): boolean => bands.length > 0 || fsky > 0;

export function surveyOf(settings: Settings): Survey {
  const preset = surveyPreset(settings.survey);
  if (!isEdited(settings)) return preset;
  return parseSurvey({
    ...preset,
    name: `${preset.name}, edited`,
    fsky: settings.fsky || preset.fsky,
    bands: bandRows(settings).map((row) =>
      Object.fromEntries(BAND_COLUMNS.map((name, j) => [name, row[j]])),
    ),
  });
}

const SURVEY_FILE = "survey.json";

export const surveyFlag = (settings: Settings): string =>
  `--survey ${isEdited(settings) ? SURVEY_FILE : settings.survey}`;

/** The files that a command with `surveyFlag` reads. */
export const surveyInputs = (settings: Settings): Record<string, () => string> =>
  isEdited(settings) ? { [SURVEY_FILE]: () => JSON.stringify(surveyOf(settings), null, 2) } : {};

export const modelFlags = (settings: Settings): string =>
  `${surveyFlag(settings)} ${bubbleFlags(settings)} --fields ${settings.fields} --lmax ${settings.lmax}`;

export const patchFlags = ({ nside, seed }: Settings): string => `--nside ${nside} --seed ${seed}`;

/** Changes with any setting that changes a simulation, and with no other. */
export const simulationKey = (settings: Settings): string =>
  JSON.stringify([modelFlags(settings), patchFlags(settings), settings.bands, settings.fsky]);
