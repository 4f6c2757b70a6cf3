// A browser tab on the explorer, for tests, with what a visitor does there.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startExplorer } from "./explorer-page.ts";

/** Call it once in a file. Every tab must end with no script error and no request elsewhere. */
export function useExplorer() {
  let explorer;
  beforeAll(async () => void (explorer = await startExplorer()));
  afterAll(() => explorer?.stop());
  return async (link = "", options = {}) => {
    const page = await explorer.browser.newPage(options);
    page.setDefaultTimeout(120_000);
    const [faults, requested] = [[], []];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (request) => requested.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      const outside = requested.filter((url) => !url.startsWith(explorer.url));
      expect([...faults, ...outside.filter((url) => !/^(data|blob):/.test(url))]).toEqual([]);
    });
    await page.goto(`${explorer.url}#${link}`);
    return {
      page,
      requested,
      button: (name) => page.getByRole("button", { name }),
      readouts: async () =>
        (await page.locator("output:visible").allTextContents()).map((text) =>
          Number(text.replace("−", "-")),
        ),
      /** The arguments of each command shown. */
      commands: async () =>
        (await page.locator("code:visible").textContent())
          .split("\n")
          .map((line) => line.split(" ").slice(1)),
      async download(name, folder) {
        const started = page.waitForEvent("download");
        await page.getByRole("button", { name: `Download ${name}` }).click();
        await (await started).saveAs(join(folder, name));
        return readFileSync(join(folder, name));
      },
      async type(name, text) {
        await page.getByRole("textbox", { name }).fill(text);
        await page.keyboard.press("Enter");
      },
      async drop(name, text) {
        await page.getByRole("radio", { name: "File" }).waitFor();
        await page.locator("figure svg, .placeholder, .problem").first().waitFor();
        const dataTransfer = await page.evaluateHandle(
          (file) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([file.text], file.name));
            return transfer;
          },
          { name, text },
        );
        await page.dispatchEvent("footer", "drop", { dataTransfer });
      },
    };
  };
}

/** Retries until a busy page has caught up. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });
