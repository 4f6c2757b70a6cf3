import type { Forecast } from "@cmb/analysis";
import { COLORS, constraintsFigure } from "@cmb/plots";
import { proxy } from "comlink";
import { useMemo } from "preact/hooks";
import { useJob } from "../compute/use-job.ts";
import type { Progress } from "../compute/worker.ts";
import { modelFlags, patchFlags, simulationKey, surveyInputs } from "../state/screening.ts";
import { type Bound, FIELDS } from "../state/settings.ts";
import { Select } from "../ui/inputs.tsx";
import { type Files, Readout, Takeaway, ViewLayout } from "../ui/layout.tsx";
import { Plot } from "../ui/plot.tsx";
import { Problem } from "../ui/problem.tsx";
import { bind } from "./bind.ts";
import { SimulationControls } from "./screening-controls.tsx";

const AMPLITUDES = [
  { name: "A_phiphi", script: "φφ", meaning: "Lensing" },
  { name: "A_tautau", script: "ττ", meaning: "Screening" },
  { name: "A_phitau", script: "φτ", meaning: "Correlation" },
];

function ErrorReadouts({ forecast }: { forecast?: Forecast }) {
  const readouts = AMPLITUDES.map(({ name, script, meaning }) => {
    const [sigma, mcError, significance] = (["sigma", "mcError", "significance"] as const).map(
      (key) => forecast?.[key][name],
    );
    return (
      <Readout
        label={
          <>
            {meaning}, σ(A<sub>{script}</sub>)
          </>
        }
        value={forecast ? (sigma?.toPrecision(3) ?? "unconstrained") : "–"}
        note={
          mcError &&
          `±\u00a0${mcError.toPrecision(2)} Monte Carlo; signal/noise ${Number(significance?.toPrecision(2))}`
        }
      />
    );
  });
  return <dl class="readouts">{readouts}</dl>;
}

function Contours({ estimates }: Pick<Progress, "estimates">) {
  const figure = useMemo(() => {
    const described = ({ sims, values, covariance }: Forecast) => ({
      label: `${sims} simulations`,
      centre: values,
      covariance,
    });
    const [first, ...later] = estimates.map(described);
    const latest = later.at(-1);
    const results = latest
      ? [latest, { ...first, color: COLORS.gray, dash: "dashed" as const }]
      : [first];
    return constraintsFigure(estimates[0].parameters, results, {
      width: innerWidth < 600 ? 105 : 170,
    });
  }, [estimates.length]);
  return (
    <Plot
      title="Forecast contours"
      caption="Each A scales one fiducial spectrum. More simulations shrink the Monte Carlo error; a patch misses the scales larger than itself."
      figure={figure}
    />
  );
}

export default function ForecastView(bound: Bound) {
  const { settings } = bound;
  const { status, result, error, start, cancel } = useJob<Progress>(
    `${simulationKey(settings)} ${settings.sims}`,
    (service, report) => service.forecast(settings, proxy(report)),
  );
  const { done = 0, total = 0, estimates = [] } = result ?? {};
  const latest = estimates.at(-1);
  const isRunning = status === "running";
  const message = {
    idle: "",
    failed: "",
    running: total > 0 ? `${done} of ${total} simulations for J and H` : "Starting…",
    cancelled: `Cancelled after ${done} of ${total} simulations.`,
    done: `Done: ${latest?.sims} simulations for J, and ${latest?.responseSims} for H.`,
  }[status];
  // A cancelled run keeps its last estimate, which is the forecast of that many simulations.
  const sims = status === "cancelled" && latest ? latest.sims : settings.sims;
  const command = `cmb forecast ${modelFlags(settings)} ${patchFlags(settings)} --sims ${sims}`;
  const data: Files =
    latest && !isRunning ? { "forecast.json": () => JSON.stringify(latest, null, 2) } : {};
  const controls = (
    <>
      <SimulationControls {...bound} />
      <Select
        name="Simulations"
        {...bind(bound, "sims")}
        choices={FIELDS.sims.choices}
        describe={String}
      />
      <button class="primary" onClick={isRunning ? cancel : start}>
        {isRunning ? "Cancel" : "Run forecast"}
      </button>
      {isRunning && <progress aria-label="Progress" value={done} max={total || 1} />}
      <small role="status">{message}</small>
    </>
  );
  return (
    <ViewLayout
      title="Could the survey detect it?"
      introduction="A MUSE forecast, run on this machine: simulate skies, find each one's most probable lensing and screening, and measure how the spectra's amplitudes respond. Errors are scaled to the survey's area."
      controls={controls}
    >
      <ErrorReadouts forecast={latest} />
      {error && <Problem error={error} />}
      {latest ? (
        <div class="corner">
          <Contours estimates={estimates} />
        </div>
      ) : (
        <p class="placeholder">
          {isRunning
            ? "The first contours come after ten simulations."
            : "Run the forecast to watch the contours settle."}
        </p>
      )}
      <Takeaway command={command} data={data} inputs={surveyInputs(settings)} />
    </ViewLayout>
  );
}
