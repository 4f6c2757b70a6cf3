import { fiducialLensedSpectra } from "@cmb/cosmology";
import { ilcNoise, NOISE_NAMES, surveyPreset } from "@cmb/noise";
import { noiseFigure } from "@cmb/plots";
import type { Rows } from "../state/fields.ts";
import { bandRows, isEdited, surveyFlag, surveyInputs, surveyOf } from "../state/screening.ts";
import { type Bound, MAX_BANDS } from "../state/settings.ts";
import { NumberRow } from "../ui/inputs.tsx";
import { Takeaway, ViewLayout } from "../ui/layout.tsx";
import { NumberTable } from "../ui/number-table.tsx";
import { Plot } from "../ui/plot.tsx";
import { attempt, Problem } from "../ui/problem.tsx";
import { columnsText, ELL, LMAX, PLOTTED_ELL, sampled } from "./multipoles.ts";
import { SurveyPicker } from "./screening-controls.tsx";

const column = (name: string, unit?: string) => ({
  name,
  heading: (
    <>
      {name} <small>{unit}</small>
    </>
  ),
});

const COLUMNS = [
  column("Frequency", "GHz"),
  column("Beam", "arcmin"),
  column("Noise", "μK-arcmin"),
  column("Knee T", "ℓ"),
  column("Slope T"),
  column("Knee P", "ℓ"),
  column("Slope P"),
];

const withNewBand = (rows: Rows): Rows => [...rows, rows[rows.length - 1]];

function NoiseCurves({ settings }: Bound) {
  const survey = attempt(() => surveyOf(settings));
  if (survey instanceof Error) return <Problem error={survey} />;
  const noise = ilcNoise(survey);
  const preset = surveyPreset(settings.survey);
  const surveys = [{ label: survey.name, noise }];
  if (isEdited(settings)) surveys.push({ label: preset.name, noise: ilcNoise(preset) });
  const ell = PLOTTED_ELL;
  const plots = NOISE_NAMES.map((name) => {
    const curves = surveys.map(({ label, noise }) => ({
      label,
      ell,
      ...sampled(noise, [name], ell),
    }));
    const signal = { label: "Lensed CMB", ell, ...sampled(fiducialLensedSpectra(), [name], ell) };
    return <Plot title={name} figure={noiseFigure(curves, signal)} />;
  });
  const command = `cmb noise ${surveyFlag(settings)} --lmax ${LMAX} --out noise`;
  const table = () =>
    columnsText({ l: ELL, ...sampled(noise, NOISE_NAMES, ELL) }, [command, "Raw N_l in uK^2"]);
  return (
    <>
      <div class="figures">{plots}</div>
      <Takeaway command={command} data={{ "noise.txt": table }} inputs={surveyInputs(settings)} />
    </>
  );
}

export default function SurveyView(bound: Bound) {
  const { settings, change } = bound;
  const controls = (
    <>
      <div class="inline">
        <SurveyPicker {...bound} />
        <NumberRow
          name="Sky fraction"
          value={settings.fsky || surveyPreset(settings.survey).fsky}
          bounds={{ above: 0, max: 1 }}
          onChange={(fsky) => change({ fsky })}
        />
        <button disabled={!isEdited(settings)} onClick={() => change({ bands: [], fsky: 0 })}>
          Undo edits
        </button>
        <small>
          Noise is given in temperature; Q and U have √2 times as much. The atmosphere multiplies
          its power by 1 + (knee / ℓ)<sup>slope</sup>.
        </small>
      </div>
      <NumberTable
        noun="band"
        columns={COLUMNS}
        rows={bandRows(settings)}
        limits={{ least: 1, most: MAX_BANDS }}
        withNewRow={withNewBand}
        onChange={(bands) => change({ bands })}
      />
    </>
  );
  return (
    <ViewLayout
      title="How deep does the survey go?"
      introduction="Detector noise, atmosphere and leftover foregrounds, after the bands are combined with minimum variance and the beam is removed. Forecast and Sky use the survey that you set here."
      controls={controls}
      isWide
    >
      <NoiseCurves {...bound} />
    </ViewLayout>
  );
}
