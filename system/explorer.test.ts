import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { eventually, useExplorer } from "./explorer-tab.ts";

const open = useExplorer();

const drawings = (page) =>
  page
    .locator("figure svg")
    .evaluateAll((all) => all.map((svg) => svg.innerHTML.replace(/clip\d+/g, "")));
const alerts = async (page) => (await page.getByRole("alert").allTextContents()).join();

test("the first view, with all three likelihoods, loads under 1 MB gzipped", async () => {
  const { page, requested, readouts } = await open();
  await eventually(async () => (await readouts()).filter(Number.isFinite)).toHaveLength(4);
  let bytes = 0;
  for (const url of requested.filter((url) => url.startsWith("http"))) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  expect(bytes).toBeGreaterThan(1e5);
  expect(bytes).toBeLessThan(1e6);
});

test("the keyboard picks a model and moves a slider, and the link restores the same plots", async () => {
  const { page, commands } = await open();
  await eventually(() => drawings(page)).toHaveLength(3);
  const before = await drawings(page);
  await page.getByRole("button", { name: "Copy link" }).focus();
  for (const key of ["Tab", "ArrowRight", "Tab", "Tab", "Home", "ArrowRight"]) {
    await page.keyboard.press(key);
  }
  await eventually(() => page.url()).toMatch(/#v=1&model=two-step&zRe=5.05$/);
  const [after, command] = [await drawings(page), await commands()];
  after.forEach((drawing, i) => expect(drawing).not.toBe(before[i]));
  await page.reload();
  await eventually(() => drawings(page)).toEqual(after);
  expect(await commands()).toEqual(command);
});

test("a knot follows the pointer and the arrow keys, and stops at its neighbour", async () => {
  const { page, button } = await open("model=knots&knots=6,1.08;10,0.5;20,0");
  async function centre(name) {
    const { x, y, width, height } = await button(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }
  const [first, middle, last] = await Promise.all([1, 2, 3].map((i) => centre(`Knot ${i},`)));
  const knot = async () => {
    const label = await button("Knot 2,").getAttribute("aria-label");
    return label.match(/(?<== )[\d.]+/g).map(Number);
  };
  await page.mouse.move(...middle);
  await page.mouse.down();
  await page.mouse.move((first[0] + last[0]) / 2, (first[1] + 3 * last[1]) / 4);
  // A pixel is worth about 0.1 in z and 0.005 in x_e.
  await eventually(knot).toEqual([expect.closeTo(13, 0), expect.closeTo(0.27, 1)]);
  await page.mouse.move(last[0] + 40, last[1] + 40);
  await page.mouse.up();
  await eventually(knot).toEqual([20, 0]);
  for (const key of ["ArrowLeft", "Shift+ArrowUp"]) await page.keyboard.press(key);
  await eventually(knot).toEqual([19.9, 0.1]);
});

const MARKUP = "<img src=x onerror=alert(1)><b id=injected>";
const injected = (page) => page.locator("img, #injected").count();

test("a bad file gives a message and no numbers, and its name and contents stay text", async () => {
  const { page, drop, readouts } = await open();
  for (const [text, message] of [
    ["", "no rows of numbers"],
    ["6 1.08\n7 <img>\n", '"<img>"'],
    ["6 1.08\n9 0.5\n", "extend it up"],
    ["0 1\n6 1\n9 0\n", "lacks helium"],
  ]) {
    await drop(`${MARKUP}.txt`, text);
    await eventually(() => alerts(page)).toContain(message);
    expect(await alerts(page)).toContain(MARKUP);
    expect([await readouts(), await injected(page)]).toEqual([[], 0]);
  }
  await page.getByLabel("Fraction").selectOption("hydrogen");
  await eventually(() => page.url()).toContain("table=0,1;6,1;9,0&fraction=hydrogen");
  expect(await readouts()).toHaveLength(4);
  await page.getByRole("radio", { name: "Tanh" }).check();
  await eventually(() => page.url()).not.toMatch(/table|file/);
});

test("a mangled link or a mistyped number gives a message, and stays text", async () => {
  const markup = encodeURIComponent(MARKUP);
  const { page, commands, type } = await open(`zRe=${markup}&${markup}=1&model=two-step&%E0%A4%A`);
  await eventually(() => alerts(page)).toContain(`zRe is "${MARKUP}"`);
  expect(await injected(page)).toBe(0);
  await type("Early plateau", "7");
  await eventually(() => alerts(page)).toContain("Early plateau is 7");
  expect((await commands())[0].join(" ")).toContain("two-step --z-re 9 --xe-min 0.03");
  for (const [link, message] of [
    ["model=knots&knots=6,1.08;20,0.3;10,0", "z turns back"],
    ["view=survey&bands=90,1,-3,0,0,0,0", "noise of band 1"],
    ["view=sky&bands=0,1,3,0,0,0,0", "frequency of band 1"],
  ]) {
    await page.evaluate((link) => (location.hash = link), link);
    await eventually(() => alerts(page)).toContain(message);
  }
});

test("a forecast shows contours as it goes, leaves the page free, and stops when cancelled", async () => {
  // A minute of work, so that it cannot end before it is cancelled.
  const { page, button, commands, readouts } = await open("view=forecast&nside=512&sims=128");
  await button("Run forecast").click();
  await page.locator("figure svg").waitFor();
  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("slider").press("End");
  await eventually(async () => (await commands()).join()).toContain("--z-re,12");
  await page.getByRole("link", { name: "Forecast" }).click();
  expect(page.workers().length).toBeGreaterThan(1);
  await button("Cancel").click();
  await eventually(() => page.workers()).toEqual([]);
  expect(Number((await commands())[0].at(-1))).toBeLessThan(128);
  expect((await readouts()).every((sigma) => sigma > 0)).toBe(true);
  await page.getByRole("radio", { name: "Pessimistic" }).check();
  await eventually(readouts).toEqual([NaN, NaN, NaN]);
});

test("every view fits a phone", async () => {
  const { page } = await open("nside=64", { viewport: { width: 360, height: 740 } });
  for (const name of ["History", "Bubbles", "Survey", "Sky", "Forecast"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await page
      .locator(name === "Forecast" ? "text=Run forecast" : "figure svg")
      .first()
      .waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
  }
});
