// Controls that several of the screening views have.
import { type ScenarioName, scenarioName, scenarios } from "@cmb/halo-model";
import { surveyPreset } from "@cmb/noise";
import { bubblesOf, isEdited, scenarioSettings } from "../state/screening.ts";
import { type Bound, FIELDS } from "../state/settings.ts";
import { NumberRow, Segments, Select } from "../ui/inputs.tsx";
import { bind } from "./bind.ts";

export const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);

export const ScenarioPicker = ({ settings, change }: Bound) => (
  <Segments
    name="Scenario"
    choices={Object.keys(scenarios) as ScenarioName[]}
    describe={capitalized}
    value={scenarioName(bubblesOf(settings))}
    onChange={(name) => change(scenarioSettings(name))}
  />
);

export const SurveyPicker = ({ settings, change }: Bound) => (
  <Select
    name="Survey"
    choices={FIELDS.survey.choices}
    describe={(name) =>
      surveyPreset(name).name + (name === settings.survey && isEdited(settings) ? ", edited" : "")
    }
    value={settings.survey}
    onChange={(survey) => change({ survey, bands: [], fsky: 0 })}
  />
);

const FIELD_NAMES = { P: "Polarization", T: "Temperature", TP: "Both" };

/** The settings of a simulated patch. */
export function SimulationControls(bound: Bound) {
  const { zMid, deltaZ, radius, sigmaLnR } = bound.settings;
  return (
    <>
      <ScenarioPicker {...bound} />
      <small>
        z<sub>re</sub> = {zMid}, Δz = {deltaZ}, R = {radius} Mpc, σ<sub>ln R</sub> ={" "}
        {sigmaLnR.toFixed(2)}. Set your own under Bubbles.
      </small>
      <SurveyPicker {...bound} />
      <Select
        name="Data"
        {...bind(bound, "fields")}
        choices={FIELDS.fields.choices}
        describe={(fields) => FIELD_NAMES[fields]}
      />
      <NumberRow name="Last multipole" {...bind(bound, "lmax")} bounds={FIELDS.lmax} />
      <Select
        name="Patch"
        {...bind(bound, "nside")}
        choices={FIELDS.nside.choices}
        describe={(side) => `${side} × ${side} pixels`}
      />
      <NumberRow name="Seed" {...bind(bound, "seed")} bounds={FIELDS.seed} />
    </>
  );
}
