// The map work, off the page's thread. A forecast starts more workers from this same file.
import {
  DEFAULT_GRID,
  DEFAULT_MODEL,
  type Forecast,
  type ForecastStudy,
  reconstruct,
  simulateSky,
  studyPlan,
  studyRunner,
} from "@cmb/analysis";
import { range, type Task } from "@cmb/core";
import { expose, wrap } from "comlink";
import { bubblesOf, surveyOf } from "../state/screening.ts";
import type { Settings } from "../state/settings.ts";
import { sharedQueue } from "./queue.ts";

/** Each reserves 512 MiB of address space, of which a phone has little. */
const MAX_WORKERS = 6;
const STAGES = 16;
/** A stage adds this many simulations for J, and one for H, or a multiple of that. */
const LEAST_STRIDE = 8;

function studyOf(settings: Settings): ForecastStudy {
  const { fields, lmax, nside, seed } = settings;
  const instrument = { kind: "survey", survey: surveyOf(settings) } as const;
  return {
    kind: "forecast",
    model: { ...DEFAULT_MODEL, instrument, reionization: bubblesOf(settings), fields, lmax },
    grid: { ...DEFAULT_GRID, ny: nside, nx: nside },
    seed,
  };
}

export interface Progress {
  readonly done: number;
  readonly total: number;
  /** From ever more simulations. When all are done, the last is the result. */
  readonly estimates: readonly Forecast[];
}

let runner: ReturnType<typeof studyRunner> | undefined;

const service = {
  /** A worker serves one study. */
  runTask: (study: ForecastStudy, task: Task) => (runner ??= studyRunner(study))(task),

  /** Runs the forecasts of 8, 16, ... simulations, each of which reuses the last one's tasks. */
  async forecast(settings: Settings, report: (progress: Progress) => void): Promise<Progress> {
    const study = studyOf(settings);
    const workers = range(Math.min(navigator.hardwareConcurrency, MAX_WORKERS)).map(() =>
      wrap<Service>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" })),
    );
    const progress = { done: 0, total: 0, estimates: [] as Forecast[] };
    const outcomeOf = sharedQueue(workers, async (worker, task: Task) => {
      const outcome = await worker.runTask(study, task);
      progress.done++;
      report(progress);
      return outcome;
    });
    const asked = new Set<string>();
    const stride = Math.max(LEAST_STRIDE, settings.sims / STAGES);
    const stages = range(settings.sims / stride).map(async (stage) => {
      const plan = studyPlan(study, { sims: (stage + 1) * stride });
      let step = plan.next();
      while (!step.done) {
        for (const { id } of step.value.tasks) progress.total = asked.add(id).size;
        step = plan.next(await Promise.all(step.value.tasks.map(outcomeOf)));
      }
      progress.estimates.push(step.value);
      report(progress);
    });
    await Promise.all(stages);
    return progress;
  },

  sky(settings: Settings) {
    const study = studyOf(settings);
    const { latents: truth, data } = simulateSky(study);
    const { latents, iterations, solveSeconds } = reconstruct(
      { model: study.model, patch: { periodic: true } },
      { ...study.grid, components: data },
    );
    const { ny, nx } = study.grid;
    const patch = {
      ny,
      nx,
      pixelArcmin: [DEFAULT_GRID.pixelArcmin, DEFAULT_GRID.pixelArcmin] as const,
    };
    return { patch, truth, estimate: latents, iterations, solveSeconds };
  },
};

export type Service = typeof service;

expose(service);
