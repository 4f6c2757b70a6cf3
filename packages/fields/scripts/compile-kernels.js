// Compiles assembly/ and embeds the result in a module, so that the package needs no file access.
import { Buffer } from "node:buffer";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const baseDir = fileURLToPath(new URL("..", import.meta.url));
const flags =
  "-O3 --enable simd --runtime stub --importMemory --noExportMemory --noAssert --use abort=";

let binary;
const { error } = await asc.main(
  ["assembly/index.ts", "--baseDir", baseDir, "--outFile", "kernels.wasm", ...flags.split(" ")],
  { stderr: process.stderr, writeFile: (_name, contents) => void (binary = contents) },
);
if (error) throw error;

mkdirSync(`${baseDir}/src/generated`, { recursive: true });
writeFileSync(
  `${baseDir}/src/generated/kernels-base64.ts`,
  `export const KERNELS_BASE64: string = "${Buffer.from(binary).toString("base64")}";\n`,
);
