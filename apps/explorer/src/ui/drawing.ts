import { type Figure, typesetSvg } from "@cmb/plots";
import { parse, View } from "vega";
import { compile } from "vega-lite";

const PADDING = 6;

export interface Drawing {
  readonly svg: string;
  /** The area inside the axes, as CSS percentages of the whole. */
  readonly area: Record<"left" | "top" | "width" | "height", string>;
}

/** A figure as the text of a specification that names its data, and those data in order. */
function takeData(figure: Figure) {
  const datasets: object[][] = [];
  const shape = JSON.stringify(figure, (key, value: { values: object[] }) =>
    key === "data" ? { name: `set${datasets.push(value.values) - 1}` } : value,
  );
  return { shape, datasets };
}

/** Draws a series of figures. Compiling is the slow part, so it is skipped if only data change. */
export function createPainter(): (figure: Figure) => Promise<Drawing> {
  let last: { shape: string; view: View } | undefined;
  return async (figure) => {
    const { shape, datasets } = takeData(figure);
    if (last?.shape !== shape) {
      const config = { ...figure.config, font: getComputedStyle(document.body).fontFamily };
      const { spec } = compile({ ...(JSON.parse(shape) as Figure), config, padding: PADDING });
      last = { shape, view: new View(parse(spec), { renderer: "none" }) };
    }
    const { view } = last;
    datasets.forEach((values, i) => view.data(`set${i}`, values));
    const svg = typesetSvg(await view.toSVG());
    const [width, height] = (/viewBox="0 0 (\S+) (\S+)"/.exec(svg) ?? []).slice(1).map(Number);
    const [left, top] = view.origin().map((pixels) => pixels + PADDING);
    const share = (pixels: number, whole: number) => `${(100 * pixels) / whole}%`;
    return {
      svg,
      area: {
        left: share(left, width),
        top: share(top, height),
        width: share(view.width(), width),
        height: share(view.height(), height),
      },
    };
  };
}
