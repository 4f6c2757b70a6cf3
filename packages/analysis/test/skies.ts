import { DEFAULT_MODEL, simulateSky } from "../src/index.ts";
import type { Fields, ModelSettings, ObservedMap, StokesMaps } from "../src/index.ts";

export const whiteModel = (
  fields: Fields,
  levelMuKArcmin: number,
  beamFwhmArcmin = 0,
): ModelSettings => ({
  ...DEFAULT_MODEL,
  fields,
  lmax: 2000,
  instrument: { kind: "map", noise: { levelMuKArcmin }, beamFwhmArcmin },
});

export const plane = (ny: number, nx: number, value: (y: number, x: number) => number) =>
  Float32Array.from({ length: ny * nx }, (_, i) => value(Math.floor(i / nx), i % nx));

export const eachPlane = (
  planes: StokesMaps,
  change: (values: Float32Array, name: string) => Float32Array,
) => Object.fromEntries(Object.entries(planes).map(([name, each]) => [name, change(each, name)]));

/** A corner of a larger sky, so that it does not wrap around, with the truth on the same pixels. */
export function cutSky(model: ModelSettings, { ny = 48, nx = 60, seed = 1, values = {} } = {}) {
  const grid = { ny: 2 * ny, nx: 2 * nx, pixelArcmin: 4 };
  const sky = simulateSky({ model, grid, seed, parameters: { values } });
  const cut = (planes) =>
    eachPlane(planes, (values) => plane(ny, nx, (y, x) => values[y * grid.nx + x]));
  const map: ObservedMap = { ...grid, ny, nx, components: cut(sky.data) };
  return { map, unlensed: cut(sky.unlensed), lensed: cut(sky.lensed), latents: cut(sky.latents) };
}

/** Round holes, 5 pixels across, every 24 pixels. */
export const holes = ({ ny, nx }: ObservedMap) =>
  plane(ny, nx, (y, x) => Number(Math.hypot((y % 24) - 12, (x % 24) - 12) > 2.5));

/** The same sky, with a variance that runs from a third to three times the model's across the map. */
export function unevenSky(model: ModelSettings, options?: Parameters<typeof cutSky>[1]) {
  const { map } = cutSky(model, options);
  const quiet = { ...model.instrument, noise: { levelMuKArcmin: 0.01 } };
  const signal = cutSky({ ...model, instrument: quiet }, options).map.components;
  const inverseVariance = plane(map.ny, map.nx, (_, x) => 3 ** (1 - (2 * x) / map.nx));
  const components = eachPlane(map.components, (values, name) =>
    values.map(
      (value, i) => signal[name][i] + (value - signal[name][i]) / inverseVariance[i] ** 0.5,
    ),
  );
  return { ...map, components, inverseVariance };
}
