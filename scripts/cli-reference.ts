// Writes docs/cli.md from the help of the built command.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { commands } from "../apps/cli/src/commands/index.ts";
import { root } from "./workspace.ts";

const help = (name: string) =>
  execFileSync(
    process.execPath,
    [join(root, "apps/cli/dist/cmb.js"), ...name.split(" "), "--help"],
    {
      encoding: "utf8",
    },
  );

const runnable = commands.filter(({ load }) => load);
const link = (name: string) => `[\`cmb ${name}\`](#cmb-${name.replaceAll(" ", "-")})`;

writeFileSync(
  join(root, "docs/cli.md"),
  `<!-- Written by "pnpm reference" from the definitions in apps/cli/src/commands. -->

# The cmb command

| Command | Purpose |
| --- | --- |
${runnable.map(({ name, summary }) => `| ${link(name)} | ${summary} |`).join("\n")}

Any option can also stand in a YAML file given to \`--config\`, under its name without the dashes; flags win. Results go to stdout and progress to stderr. The exit code is 0 on success, 2 for bad input, and 1 for any other failure. See also [the files that commands read and write](file-formats.md) and [what \`--out\` saves](run-folder.md).

${runnable.map(({ name }) => `## cmb ${name}\n\n\`\`\`text\n${help(name)}\`\`\`\n`).join("\n")}`,
);
