import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

/** Serves the built explorer on this machine, and starts the system's Chromium, kept offline. */
export async function startExplorer() {
  const server = await preview({
    root: fileURLToPath(new URL("../apps/explorer", import.meta.url)),
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
  const stop = () => Promise.all([browser.close(), server.close()]);
  return { browser, url: server.resolvedUrls?.local[0] ?? "", stop };
}
