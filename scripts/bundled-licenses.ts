// A bundle that holds others' code must carry their licences and notices.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";
import type { Plugin } from "vite";

// pnpm packs our own LICENSE only where no file has that word in its name.
const FILE_NAME = "THIRD-PARTY-NOTICES.txt";

function credit(folder: string): string {
  const read = (name: string) => readFileSync(join(folder, name), "utf8").trim();
  const { name, version, license, repository, author } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const heading = [
    `${name} ${version}`,
    author && `By ${author.name ?? author}`,
    license && `Licence: ${license}, https://spdx.org/licenses/${license}.html`,
    repository && `Source: ${repository.url ?? repository}`,
  ];
  return [heading.filter(Boolean).join("\n"), ...texts.map(read)].join("\n\n");
}

/** Credits each installed package that holds one of these files. */
function credits(files: readonly string[]): string {
  const folders = files.flatMap(
    (file) => /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  return [...new Set(folders)]
    .map(credit)
    .sort()
    .join(`\n\n${"=".repeat(80)}\n\n`);
}

/** For tsup's `esbuildPlugins`. */
export const tsupLicenses: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "bundled-licenses",
  setup({ initialOptions: { outdir = "dist" }, onEnd }) {
    onEnd(({ metafile }) => {
      const outputs = Object.values(metafile?.outputs ?? {});
      const text = credits(outputs.flatMap(({ inputs }) => Object.keys(inputs)));
      if (text === "") return;
      mkdirSync(outdir, { recursive: true });
      writeFileSync(join(outdir, FILE_NAME), `${text}\n`);
    });
  },
};

/** For Vite, whose own `build.license` leaves out notices and the code of workers. */
export function viteLicenses(): { page: Plugin; worker: Plugin } {
  const files: string[] = [];
  const worker: Plugin = {
    name: "bundled-licenses",
    renderChunk: (_code, { moduleIds }) => void files.push(...moduleIds),
  };
  const page: Plugin = {
    ...worker,
    generateBundle() {
      this.emitFile({ type: "asset", fileName: FILE_NAME, source: `${credits(files)}\n` });
    },
  };
  return { page, worker };
}
