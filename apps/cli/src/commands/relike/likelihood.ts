// The options that choose a likelihood, and the readers of the outside data it may be given.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, transpose } from "@cmb/core";
import { parseGetDist, parseTable } from "@cmb/io";
import {
  componentsFromModes,
  exactLikelihood,
  type GaussianDataset,
  gaussianLikelihood,
  kdeLikelihood,
  type Likelihood,
  type LowEllData,
  standardComponents,
  type WeightedSamples,
} from "@cmb/relike";
import { group, type InputFiles, option, type SettingsOf } from "../../framework/index.ts";

const lowEllName = (text: string) =>
  (["sroll2", "simall"] as const).find((name) => name === text.toLowerCase());

export const likelihoodOptions = group("Likelihood", {
  likelihood: option.choice(["exact", "kde", "gaussian"], {
    help: "exact unless --chain or --dataset is given; the other two go wrong in the tails",
  }),
  lowEll: option.path({
    help: "for exact: sroll2 (the default), simall, or Planck's full table as Cobaya has it",
    placeholder: "NAME|FILE",
    isPath: (text) => !lowEllName(text),
  }),
  zmax: option.number({
    help: "the reach of the principal components: 30 (the default), or 50 with exact",
    excludes: ["dataset"],
  }),
  dataset: option.path({
    help: "a folder with the authors' pc.dat, mean.dat and invcov.dat, to use instead of ours",
    placeholder: "DIR",
    excludes: ["zmax"],
  }),
  chain: option.path({
    help: "for kde: the root of a GetDist chain of m1..m5, without burn-in, to use instead of ours",
    placeholder: "ROOT",
  }),
});

type Settings = SettingsOf<typeof likelihoodOptions>;

function readDataset(folder: string, files: InputFiles): GaussianDataset {
  const read = (name: string) => files.parseText(join(folder, name), parseTable).columns;
  const [z, ...modes] = read("pc.dat");
  return {
    components: componentsFromModes({ z, modes }),
    mean: read("mean.dat").flat(),
    inverseCovariance: transpose(read("invcov.dat")),
  };
}

function readChain(path: string, files: InputFiles): WeightedSamples {
  const root = path.replace(/\.paramnames$|([._]\d+)?\.txt$/, "");
  const [folder, stem] = [dirname(root), basename(root)];
  const names = (existsSync(folder) ? readdirSync(folder) : []).filter(
    (name) => name.startsWith(stem) && /^([._]\d+)?\.txt$/.test(name.slice(stem.length)),
  );
  if (names.length === 0) {
    throw new InputError(`There is no ${root}_1.txt; give the root of a GetDist chain.`);
  }
  const { parameters, columns, weights } = parseGetDist({
    samples: names.sort().map((name) => files.text(join(folder, name))),
    paramnames: existsSync(`${root}.paramnames`) ? files.text(`${root}.paramnames`) : undefined,
    ranges: existsSync(`${root}.ranges`) ? files.text(`${root}.ranges`) : undefined,
  });
  const amplitudes: ArrayLike<number>[] = [];
  for (;;) {
    const name = new RegExp(`^mj?_?${amplitudes.length + 1}$`, "i");
    const index = parameters.findIndex((parameter) => name.test(parameter.name));
    if (index < 0) break;
    // Eq. 11 cuts m_1 at -0.124, next to the tanh models, and the kernel would halve their likelihood.
    if (amplitudes.length === 0 && (parameters[index].min ?? -1) > -0.2) {
      throw new InputError(
        `The chain's prior cuts m1 at ${parameters[index].min?.toFixed(3)}; give a chain drawn with --no-physical.`,
      );
    }
    amplitudes.push(columns[index]);
  }
  if (amplitudes.length > 0) return { columns: amplitudes, weights };
  throw new InputError(`The chain ${stem} has no parameter m1; name the amplitudes m1 to m5.`);
}

export function resolveLowEll({ lowEll = "sroll2" }: Settings, files: InputFiles): LowEllData {
  return lowEllName(lowEll) ?? files.parseText(lowEll, parseTable).columns;
}

export async function resolveLikelihood(
  settings: Settings,
  files: InputFiles,
): Promise<Likelihood> {
  const { chain, zmax, lowEll } = settings;
  const name = settings.likelihood ?? (chain ? "kde" : settings.dataset ? "gaussian" : "exact");
  const needs = (flag: string, likelihood: string) =>
    new InputError(`${flag} needs --likelihood ${likelihood}, not ${name}; drop one of them.`);
  if (chain && name !== "kde") throw needs("--chain", "kde");
  if (lowEll && name !== "exact") throw needs("--low-ell", "exact");
  const dataset = settings.dataset === undefined ? undefined : readDataset(settings.dataset, files);
  const components = dataset?.components ?? standardComponents(zmax);
  if (name === "exact") {
    return exactLikelihood({ components, lowEll: resolveLowEll(settings, files) });
  }
  if (zmax === 50) throw needs("--zmax 50", "exact");
  if (name === "gaussian") return gaussianLikelihood(dataset);
  return kdeLikelihood({ components, chain: chain ? readChain(chain, files) : undefined });
}
