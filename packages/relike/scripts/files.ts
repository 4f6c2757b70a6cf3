import { writeFileSync } from "node:fs";
import { parseNpy, parseTable } from "@cmb/io";
import { referenceBytes, referenceText } from "../../../validation/reference.ts";

export const readColumns = (name: string): number[][] =>
  parseTable(referenceText(`relike/${name}`)).columns;

/** The rows of a .npy array, with any leading axes run together. */
export function readRows(name: string): Float64Array[] {
  const { shape, data } = parseNpy(referenceBytes(`relike/${name}`));
  const width = shape[shape.length - 1];
  return Array.from({ length: data.length / width }, (_, i) =>
    Float64Array.from(data.subarray(i * width, (i + 1) * width)),
  );
}

export const rounded = (values: ArrayLike<number>, digits = 7): number[] =>
  Array.from(values, (value) => Number(value.toPrecision(digits)));

export function writeData(name: string, value: unknown): void {
  const text = JSON.stringify(value);
  writeFileSync(new URL(`../data/${name}.json`, import.meta.url), `${text}\n`);
  console.log(`data/${name}.json: ${Math.round(text.length / 1000)} kB`);
}
