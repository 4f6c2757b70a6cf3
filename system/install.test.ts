// The recipes of docs/install.md, followed outside the checkout.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { cmbJson } from "../apps/cli/test/cli.ts";
import { isOurs, members, root } from "../scripts/workspace.ts";
import { codeBlocks } from "./markdown.ts";
import { outsideFolder, shell } from "./shell.ts";
import { FORECAST } from "./small-runs.ts";

const home = outsideFolder();
const libraries = members("packages");
const INSTALL = "npm install --prefer-offline --no-audit --no-fund";

function emptyFolder(name) {
  mkdirSync(join(home, name), { recursive: true });
  return join(home, name);
}

function tarball(name) {
  const pattern = new RegExp(`^cmb-${name.slice("@cmb/".length)}-\\d`);
  return join(
    home,
    "packed",
    readdirSync(join(home, "packed")).find((file) => pattern.test(file)),
  );
}

beforeAll(() =>
  shell(`node_modules/.bin/pnpm --filter '@cmb/*' pack --pack-destination "${home}/packed"`, root),
);

test.each([...libraries.map(({ name }) => name), "@cmb/cli"])(
  "%s is fit to publish",
  async (name) => {
    const bytes = new Uint8Array(readFileSync(tarball(name))).buffer;
    expect((await publint({ pack: { tarball: bytes } })).messages).toEqual([]);
    const files = (await shell(`tar -tzf "${tarball(name)}"`, home)).split("\n");
    for (const file of ["LICENSE", "README.md"]) expect(files).toContain(`package/${file}`);
  },
);

test.each([
  ["@cmb/core", [/^mathjs \d/m, /Apache License/]],
  ["@cmb/cli", [/^mathjs \d/m, /^vega \d/m, /^@resvg\/resvg-wasm \d/m, /MPL-2.0/]],
])("%s credits the code that it bundles", async (name, patterns) => {
  const text = await shell(
    `tar -xzOf "${tarball(name)}" package/dist/THIRD-PARTY-NOTICES.txt`,
    home,
  );
  for (const pattern of patterns) expect(text).toMatch(pattern);
});

describe("the command", () => {
  const EVALUATE = ["relike", "eval", "--z-re", "9"];
  // A git URL gives the last commit, whatever the working tree holds.
  test.each([
    ["tarball", () => `"${tarball("@cmb/cli")}"`],
    ["git URL", () => '--install-links "git+file://$CHECKOUT"'],
  ])("installed from a %s, forecasts, evaluates a history and draws", async (kind, source) => {
    const cwd = emptyFolder(kind.replace(" ", "-"));
    await shell(`${INSTALL} --global --prefix "${cwd}" ${source()}`, cwd);
    const installed = async (args) =>
      JSON.parse(await shell(`bin/cmb ${args.join(" ")} --json`, cwd));

    const { sigma } = await installed([...FORECAST, "--threads", "2", "--out", "forecast"]);
    expect(sigma.A_phiphi).toBeGreaterThan(0);
    const { logLikelihood } = await installed([...EVALUATE, "--out", "verdict"]);
    expect(logLikelihood).toBeCloseTo((await cmbJson(EVALUATE)).logLikelihood, 10);
    const figure = readdirSync(join(cwd, "verdict")).find((name) => name.endsWith(".png"));
    expect(readFileSync(join(cwd, "verdict", figure), "latin1").slice(1, 4)).toBe("PNG");
  });
});

describe("a library, installed with only what it declares", () => {
  /** A library and those of ours below it. */
  const closure = (name) => [
    name,
    ...Object.keys(libraries.find((each) => each.name === name).dependencies ?? {})
      .filter(isOurs)
      .flatMap(closure),
  ];

  // Without skipLibCheck, a type that the declarations fail to find is an error rather than `any`.
  const TSC =
    '"$CHECKOUT/node_modules/.bin/tsc" --strict --skipDefaultLibCheck --module nodenext --target es2022';

  test.concurrent.for(libraries)(
    "$name type-checks and runs its README's example",
    async ({ name }, { expect }) => {
      const cwd = emptyFolder(name.slice("@cmb/".length));
      writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
      await shell(`${INSTALL} "${[...new Set(closure(name))].map(tarball).join('" "')}"`, cwd);

      const examples = codeBlocks(join(cwd, "node_modules", name, "README.md")).filter(
        ({ language }) => language === "ts",
      );
      examples.forEach(({ text }, i) => writeFileSync(join(cwd, `example-${i}.ts`), text));
      const { exports } = JSON.parse(readFileSync(join(cwd, "node_modules", name, "package.json")));
      const entries = Object.keys(exports).map(
        (path, i) => `export * as entry${i} from "${join(name, path)}";`,
      );
      writeFileSync(join(cwd, "entries.ts"), entries.join("\n"));
      expect(examples).not.toEqual([]);
      const printed = await shell(`${TSC} *.ts; for module in *.js; do node $module; done`, cwd);
      expect(printed).toMatch(/\d/);
      expect(printed).not.toMatch(/NaN|undefined/);
    },
  );

  test("@cmb/relike brings no WebAssembly and no plotting", async () => {
    const cwd = emptyFolder("light");
    writeFileSync(join(cwd, "package.json"), "{}");
    await shell(`${INSTALL} "${closure("@cmb/relike").map(tarball).join('" "')}"`, cwd);
    const { packages } = JSON.parse(readFileSync(join(cwd, "package-lock.json")));
    expect(Object.keys(packages).filter(Boolean)).toEqual(
      ["@cmb/core", "@cmb/relike", "@noble/ciphers", "@noble/hashes"].map(
        (name) => `node_modules/${name}`,
      ),
    );
    const search =
      "find node_modules -name '*.wasm'; grep -rlE --include='*.js' 'WebAssembly\\.' node_modules || true";
    expect(await shell(search, cwd)).toBe("");
  });
});
