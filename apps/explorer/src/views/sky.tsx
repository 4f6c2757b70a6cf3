import { formatMaps, simulatedGeometry } from "@cmb/io";
import { skyMapsFigure } from "@cmb/plots";
import { useEffect, useMemo } from "preact/hooks";
import { useJob } from "../compute/use-job.ts";
import type { Service } from "../compute/worker.ts";
import { modelFlags, patchFlags, simulationKey, surveyInputs } from "../state/screening.ts";
import { type Bound, FIELDS } from "../state/settings.ts";
import { type Files, Takeaway, ViewLayout } from "../ui/layout.tsx";
import { Plot } from "../ui/plot.tsx";
import { Problem } from "../ui/problem.tsx";
import { SimulationControls } from "./screening-controls.tsx";

type Sky = ReturnType<Service["sky"]>;

const LATENTS = [
  { name: "kappa", symbol: "κ", meaning: "convergence" },
  { name: "tau", symbol: "τ", meaning: "screening" },
];
const KINDS = [
  { kind: "truth", adjective: "True" },
  { kind: "estimate", adjective: "Reconstructed" },
] as const;
const MAPS = LATENTS.flatMap((latent) => KINDS.map((kind) => ({ ...latent, ...kind })));

function Maps({ sky }: { sky: Sky }) {
  const figures = useMemo(
    () =>
      MAPS.map(({ name, symbol, kind }) =>
        skyMapsFigure(sky.patch, [{ title: "", quantity: symbol, values: sky[kind][name] }]),
      ),
    [sky],
  );
  return (
    <div class="figures pairs">
      {MAPS.map(({ adjective, meaning, symbol }, i) => (
        <Plot title={`${adjective} ${meaning} ${symbol}`} figure={figures[i]} />
      ))}
    </div>
  );
}

const mapFiles = (sky: Sky): Files =>
  Object.fromEntries(
    MAPS.map(({ name, kind, adjective }) => [
      `${adjective.toLowerCase()}-${name}.fits`,
      () => formatMaps([{ name, values: sky[kind][name] }], simulatedGeometry(sky.patch)),
    ]),
  );

export default function SkyView(bound: Bound) {
  const { settings, change } = bound;
  const key = simulationKey(settings);
  const { result: sky, error, start } = useJob<Sky>(key, (service) => service.sky(settings));
  useEffect(start, [key]);
  const command = [
    `cmb simulate ${modelFlags(settings)} ${patchFlags(settings)} --out sky`,
    `cmb reconstruct sky/data.fits ${modelFlags(settings)} --periodic --out maps`,
  ].join("\n");
  const controls = (
    <>
      <SimulationControls {...bound} />
      <button
        class="primary"
        onClick={() => change({ seed: (settings.seed + 1) % FIELDS.seed.max })}
      >
        Another sky
      </button>
      <small role="status">
        {sky && `Converged in ${sky.iterations} iterations and ${sky.solveSeconds.toFixed(1)} s.`}
      </small>
    </>
  );
  return (
    <ViewLayout
      title="What would the maps look like?"
      introduction="One simulated patch, lensed, screened and observed, beside its joint maximum a posteriori. A reconstruction keeps only what rises above the noise, so it is smoother and fainter: mind the colour scales."
      controls={controls}
    >
      {error && <Problem error={error} />}
      {sky && <Maps sky={sky} />}
      {!sky && !error && (
        <p class="placeholder">
          Simulating and reconstructing… <progress aria-label="Progress" />
        </p>
      )}
      <Takeaway command={command} data={sky ? mapFiles(sky) : {}} inputs={surveyInputs(settings)} />
    </ViewLayout>
  );
}
