// CONTRIBUTING.md says which blocks of a page run.
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import Slugger from "github-slugger";
import ts from "typescript";
import { beforeAll, describe, expect, test } from "vitest";
import { program } from "../apps/cli/test/cli.ts";
import { members, root } from "../scripts/workspace.ts";
import { codeBlocks, tokensOf } from "./markdown.ts";
import { outsideFolder, shell } from "./shell.ts";

const pages = execFileSync("git", ["ls-files", "-co", "--exclude-standard", "*.md"], { cwd: root })
  .toString()
  .split("\n")
  .filter((page) => page && existsSync(join(root, page)));

const textOf = (token) => token.tokens?.map(textOf).join("") ?? token.text;

function anchorsOf(path) {
  const slugger = new Slugger();
  return tokensOf(path).flatMap((token) => {
    if (token.type === "heading") return slugger.slug(textOf(token));
    return token.type === "html" ? (/<a id="(.+?)"/.exec(token.raw)?.[1] ?? []) : [];
  });
}

test("every relative link leads to a file, and to a heading that it has", () => {
  const anchors = new Map(pages.map((page) => [join(root, page), anchorsOf(join(root, page))]));
  const links = pages.flatMap((page) =>
    tokensOf(join(root, page))
      .filter(({ type, href }) => (type === "link" || type === "image") && !/^\w+:/.test(href))
      .map(({ href }) => ({ page, href })),
  );
  const broken = links.filter(({ page, href }) => {
    const [path, anchor] = decodeURI(href).split("#");
    const target = path ? resolve(root, dirname(page), path) : join(root, page);
    const isOutside = !join(target, "/").startsWith(root);
    return isOutside || !existsSync(target) || (anchor && !anchors.get(target)?.includes(anchor));
  });
  expect(links.length).toBeGreaterThan(0);
  expect(broken.map(({ page, href }) => `${page}: ${href}`)).toEqual([]);
});

describe("the examples run", () => {
  const home = outsideFolder();
  const project = join(home, "project");

  // Modules find the built libraries and what those depend on. Commands find only cmb.
  beforeAll(() => {
    const targets = new Map();
    for (const { name, folder, dependencies = {} } of members("packages")) {
      targets.set(name, folder);
      for (const each in dependencies) targets.set(each, join(folder, "node_modules", each));
    }
    for (const [name, target] of targets) {
      mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
      symlinkSync(realpathSync(target), join(project, "node_modules", name));
    }
    mkdirSync(join(home, "bin"));
    symlinkSync(program, join(home, "bin/cmb"));
  });

  const isCommand = ({ language, text }) => language === "sh" && /^(cmb |cat >)/m.test(text);

  async function run({ language, file, text }, cwd) {
    if (file) return writeFileSync(join(cwd, file), text);
    if (language === "sh") return shell(`PATH="${home}/bin:$PATH"\n${text}`, cwd);
    const module = join(project, `${basename(cwd)}.mjs`);
    writeFileSync(
      module,
      ts.transpile(text, { target: ts.ScriptTarget.ES2022, verbatimModuleSyntax: true }),
    );
    return shell(`node "${module}"`, cwd);
  }

  for (const page of pages.filter((name) => !name.startsWith("docs/api/"))) {
    const blocks = codeBlocks(join(root, page)).filter(
      (block) => block.language === "ts" || block.file || isCommand(block),
    );
    if (blocks.length === 0) continue;
    test(page, async () => {
      const cwd = mkdtempSync(join(home, "page-"));
      for (const block of blocks) await run(block, cwd);
    });
  }
});
