import { linspace } from "@cmb/core";
import {
  allowedRanges,
  exactLikelihood,
  gaussianLikelihood,
  type History,
  kdeLikelihood,
  type Likelihood,
  tanhHistory,
} from "@cmb/relike";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ChosenHistory } from "../../state/history.ts";
import type { Bound } from "../../state/settings.ts";
import { Readout, Takeaway } from "../../ui/layout.tsx";
import { Plot } from "../../ui/plot.tsx";
import { attempt } from "../../ui/problem.tsx";
import { columnsText } from "../multipoles.ts";
import { historyFigures, sampleHistory } from "./figures.ts";
import { KnotHandles } from "./knots.tsx";

function loadPlanck() {
  const exact = exactLikelihood();
  const best = linspace(7, 9, 101)
    .map((zRe) => tanhHistory({ zRe }))
    .reduce((a, b) => (exact.logLikelihood(b) > exact.logLikelihood(a) ? b : a));
  return {
    exact,
    gaussian: gaussianLikelihood(),
    best: sampleHistory(best),
    allowed: allowedRanges(),
  };
}

let kernelDensity: Promise<Likelihood> | undefined;

/** Its chain is a large download, so the plots do not wait for it. */
function useKernelDensity() {
  const [likelihood, setLikelihood] = useState<Likelihood | Error>();
  useEffect(() => void (kernelDensity ??= kdeLikelihood()).then(setLikelihood, setLikelihood), []);
  return likelihood;
}

/** The text for Δχ², and the reasons to doubt it. */
function verdict(likelihood: Likelihood | Error | undefined, history: History) {
  if (!likelihood) return { value: "…", caveats: [] };
  const found =
    likelihood instanceof Error ? likelihood : attempt(() => likelihood.evaluate(history));
  if (found instanceof Error) return { value: "–", caveats: [found.message] };
  const deltaChiSquared = -2 * found.logLikelihood;
  const value = Number.isFinite(deltaChiSquared) ? deltaChiSquared.toFixed(2) : "ruled out";
  return { ...found, value: value.replace(/^-(0.00)$/, "$1") };
}

export function HistoryResults({ history, flags, inputs, ...bound }: ChosenHistory & Bound) {
  const { exact, gaussian, best, allowed } = useMemo(loadPlanck, []);
  const likelihoods = { exact, KDE: useKernelDensity(), Gaussian: gaussian };
  const verdicts = Object.entries(likelihoods).map(([name, likelihood]) => ({
    name,
    ...verdict(likelihood, history),
  }));
  const sampled = sampleHistory(history, "dlEE" in verdicts[0] ? verdicts[0].dlEE : undefined);
  const figures = historyFigures(sampled, best, allowed);
  const command = `cmb relike eval ${flags} --likelihood exact`;
  const { z, xe, tau, dlEE } = sampled;
  const data = {
    "curves.txt": () => columnsText({ z, x_e: xe, tau_above_z: tau }, [command]),
    "ee.txt": () =>
      columnsText({ l: dlEE.map((_, i) => i + 2), EE: dlEE }, [command, "Unlensed D_l in uK^2"]),
    "likelihoods.json": () =>
      JSON.stringify(
        verdicts.map((each) => ({ ...each, value: undefined })),
        null,
        2,
      ),
  };
  const caveats = verdicts.flatMap(({ name, caveats }) =>
    caveats.map((caveat) => (
      <li>
        <b>*{name}:</b> {caveat}
      </li>
    )),
  );
  return (
    <>
      <dl class="readouts">
        <Readout label="Optical depth τ" value={tau[0].toFixed(4)} />
        {verdicts.map(({ name, value, caveats }) => (
          <Readout label={`Δχ², ${name}`} value={value} isDoubtful={caveats.length > 0} />
        ))}
      </dl>
      <div class="figures">
        <Plot
          title="Ionization history"
          caption="Free electrons per hydrogen nucleus. Helium gives up its second at z = 3.5."
          figure={figures.xe}
        >
          {bound.settings.model === "knots" && <KnotHandles {...bound} {...figures.domains} />}
        </Plot>
        <Plot
          title="Cumulative optical depth"
          caption="What the gas above each redshift adds to τ. At z = 0 it is the total."
          figure={figures.tau}
        />
        <Plot
          title="E modes against Planck"
          figure={figures.ee}
          caption="Shaded: what Planck (SRoll2) allows at each multipole alone, at 68% and 95%."
        />
      </div>
      {caveats.length > 0 && (
        <ul class="caveats" aria-label="Caveats">
          {caveats}
        </ul>
      )}
      <Takeaway command={command} data={data} inputs={inputs} />
    </>
  );
}
