import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The system's Chromium, kept from calling home. */
export const launchChromium = () =>
  chromium.launch({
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
