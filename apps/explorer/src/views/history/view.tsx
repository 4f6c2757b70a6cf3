import { chosenHistory } from "../../state/history.ts";
import { type Bound, FIELDS } from "../../state/settings.ts";
import { Segments, Slider } from "../../ui/inputs.tsx";
import { ViewLayout } from "../../ui/layout.tsx";
import { attempt, Problem } from "../../ui/problem.tsx";
import { bind } from "../bind.ts";
import { FileControls, useHistoryFile } from "./file.tsx";
import { KnotControls } from "./knots.tsx";
import { HistoryResults } from "./results.tsx";

const MODELS = { tanh: "Tanh", "two-step": "Two-step", knots: "Free-form", file: "File" };

function ModelSliders(bound: Bound) {
  const hasPlateau = bound.settings.model === "two-step";
  return (
    <>
      <Slider
        name="Midpoint"
        symbol={
          <>
            z<sub>re</sub>
          </>
        }
        {...bind(bound, "zRe")}
        bounds={FIELDS.zRe}
        step={0.05}
      />
      {hasPlateau && (
        <Slider
          name="Early plateau"
          symbol={
            <>
              x<sub>e</sub>
            </>
          }
          {...bind(bound, "xeMin")}
          bounds={FIELDS.xeMin}
          step={0.001}
        />
      )}
      <small>
        {hasPlateau
          ? "A step, preceded by partial ionization from z = 28."
          : "One sharp step, as in Planck's own analysis."}
      </small>
    </>
  );
}

export function HistoryView(bound: Bound) {
  const { settings, change } = bound;
  const { model, file } = settings;
  const { open, error } = useHistoryFile(bound);
  const chosen = error ?? attempt(() => chosenHistory(settings));
  const controls = (
    <>
      <Segments
        name="Model"
        choices={FIELDS.model.choices}
        describe={(name) => MODELS[name]}
        value={model}
        // A link must not pass on the numbers of a file that the page no longer shows.
        onChange={(model) => change({ model, file: "", table: [] })}
      />
      {(model === "tanh" || model === "two-step") && <ModelSliders {...bound} />}
      {model === "knots" && <KnotControls {...bound} />}
      {model === "file" && <FileControls {...bound} open={open} />}
    </>
  );
  return (
    <ViewLayout
      title="Does Planck allow this history of reionization?"
      introduction="Δχ² is from the best tanh step. The exact likelihood compares this history's own E modes with Planck's; KDE and Gaussian are the faster summaries of Heinrich & Hu, in five principal components."
      controls={controls}
    >
      {chosen instanceof Error ? (
        <Problem error={chosen} source={file} />
      ) : chosen ? (
        <HistoryResults {...chosen} {...bound} />
      ) : (
        <p class="placeholder">Drop {file || "a table of your history"} anywhere on this page.</p>
      )}
    </ViewLayout>
  );
}
