// The built command, from start to exit.
import { range } from "@cmb/core";
import { cmb, cmbWithMemory, referencePath } from "./measure.ts";
import type { Row } from "./measure.ts";

const QUICK = ["--help", "spectra", "noise --survey spt3g", "relike eval --model tanh --z-re 8"];

export function* commands(): Iterable<Row> {
  for (const line of QUICK) {
    const measured = Math.min(...range(10).map(() => cmb(...line.split(" ")).seconds));
    yield { work: `cmb ${line}`, measured, unit: "s", target: 0.2 };
  }
  const forecast = (threads: number) =>
    range(3)
      .map(() => cmbWithMemory("forecast", "--survey", "spt3g", "--threads", `${threads}`))
      .reduce((best, run) => (run.seconds < best.seconds ? run : best));
  const [two, one] = [forecast(2), forecast(1)];
  yield {
    work: "cmb forecast --survey spt3g, 2 threads",
    measured: two.seconds,
    unit: "s",
    target: 12,
  };
  yield { work: "  its peak memory", measured: two.megabytes, unit: "MB", target: 500 };
  yield {
    work: "  its gain over 1 thread",
    measured: one.seconds / two.seconds,
    unit: "×",
    target: 1.8,
    atLeast: true,
  };
}

export function* longRuns(): Iterable<Row> {
  const timed = (...args: string[]) => cmbWithMemory(...args, "--threads", "2");
  const map = referencePath("user-files/lensed_aphi125_qu.fits");
  yield {
    work: "cmb estimate, 400 x 500",
    measured: timed("estimate", map, "--noise-level", "1.414", "--no-screening").seconds,
    unit: "s",
    target: 120,
  };
  const [few, many] = [100, 1000].map(
    (sims) =>
      timed("forecast", "--survey", "spt3g", "--nside", "128", "--sims", `${sims}`).megabytes,
  );
  yield {
    work: "Memory over 1000 simulations",
    measured: many / few,
    unit: "× that over 100",
    detail: `${Math.round(many)} MB`,
  };
  yield {
    work: "cmb table --precision 0.05",
    measured: timed("table", "--precision", "0.05").seconds,
    unit: "s",
    target: 300,
  };
}
