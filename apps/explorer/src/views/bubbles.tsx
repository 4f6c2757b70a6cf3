import { planckVerdict } from "@cmb/analysis/planck";
import { type BubbleParameters, bubbleSpectra, scenarios } from "@cmb/halo-model";
import { screeningSpectrumFigure, seriesColor } from "@cmb/plots";
import { useMemo } from "preact/hooks";
import { bubbleFlags, bubblesOf } from "../state/screening.ts";
import { type Bound, FIELDS } from "../state/settings.ts";
import { Slider } from "../ui/inputs.tsx";
import { Readout, Takeaway, ViewLayout } from "../ui/layout.tsx";
import { Plot } from "../ui/plot.tsx";
import { bind } from "./bind.ts";
import { columnsText, ELL, LMAX, PLOTTED_ELL, sampled } from "./multipoles.ts";
import { capitalized, ScenarioPicker } from "./screening-controls.tsx";

const NAMES = ["tautau", "phitau"] as const;

/** Fixed axes let a plot redraw fast. These hold all that the sliders reach. */
const DOMAINS = { tautau: [1e-9, 3e-3], phitau: [2e-13, 5e-9] } as const;

const SLIDERS = [
  {
    setting: "zMid",
    name: "Midpoint",
    symbol: (
      <>
        z<sub>re</sub>
      </>
    ),
    step: 0.1,
  },
  { setting: "deltaZ", name: "Width", symbol: "Δz", step: 0.1 },
  { setting: "radius", name: "Bubble radius", symbol: "R [Mpc]", step: 0.1 },
  {
    setting: "sigmaLnR",
    name: "Spread of radii",
    symbol: (
      <>
        σ<sub>ln R</sub>
      </>
    ),
    step: 0.01,
  },
] as const;

function plotted(label: string, parameters: BubbleParameters) {
  const model = bubbleSpectra(parameters);
  return { model, label, ell: PLOTTED_ELL, ...sampled(model, NAMES, PLOTTED_ELL) };
}

export default function BubblesView(bound: Bound) {
  const parameters = bubblesOf(bound.settings);
  const references = useMemo(
    () =>
      Object.entries(scenarios).map(([name, scenario], index) => ({
        ...plotted(capitalized(name), scenario),
        color: seriesColor(index + 1),
        dash: "dotted" as const,
      })),
    [],
  );
  const current = { ...plotted("This model", parameters), color: seriesColor(0) };
  const figure = (name: (typeof NAMES)[number]) =>
    screeningSpectrumFigure([...references, current], name, DOMAINS[name]);
  const { deltaChiSquared, caveats } = planckVerdict(parameters);
  const command = `cmb spectra ${bubbleFlags(bound.settings)} --lmax ${LMAX} --out spectra`;
  const table = () =>
    columnsText({ l: ELL, ...sampled(current.model, NAMES, ELL) }, [command, "Raw C_l"]);
  const controls = (
    <>
      <ScenarioPicker {...bound} />
      {SLIDERS.map(({ setting, ...slider }) => (
        <Slider {...slider} {...bind(bound, setting)} bounds={FIELDS[setting]} />
      ))}
    </>
  );
  return (
    <ViewLayout
      title="How patchy is the optical depth?"
      introduction="Ionized bubbles make τ vary across the sky, and they trace the same matter that lenses the CMB. The bubbles' radii are log-normal; the two scenarios are those of Bianchini & Millea."
      controls={controls}
    >
      <dl class="readouts">
        <Readout label="Mean optical depth" value={current.model.meanTau.toFixed(4)} />
        <Readout
          label="Δχ² against Planck"
          value={deltaChiSquared?.toFixed(1) ?? "ruled out"}
          note={caveats.length > 0 ? `Rough: ${caveats.join(" ")}` : "from the best tanh history"}
        />
      </dl>
      <div class="figures">
        <Plot title="Power of the optical depth" figure={figure("tautau")} />
        <Plot title="Its cross-power with the lensing potential" figure={figure("phitau")} />
      </div>
      <Takeaway command={command} data={{ "spectra.txt": table }} />
    </ViewLayout>
  );
}
