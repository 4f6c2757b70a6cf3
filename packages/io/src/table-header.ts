import { InputError } from "@cmb/core";
import { isNumeric } from "./table-row.ts";
import { quoted } from "./text.ts";

/** A line above the first row of numbers. */
export interface HeadLine {
  readonly text: string;
  readonly isComment: boolean;
}

const unquote = (name: string) => name.trim().replace(/^(["'])(.*)\1$/, "$2");

/** A quoted name, or a word with the brackets that follow it: `P(k) [Mpc^3]`, `P (Mpc/h)^3`. */
const WORD = /"[^"]*"|[^\s([]+(?:\s*[([][^)\]]{0,200}[)\]]+[^\s([]*)*/g;

/** The ways a line might divide into names, the most explicit first. */
function readings(line: string): string[][] {
  const text = line.replace(/^(columns?|fields)\s*:\s*/i, "");
  if (/^1:/.test(text)) return [text.split(/(?:^|[\s,;"])\d+:/).slice(1)].map(tidy);
  const separated = [";", "\t", "|", ",", /\s{2,}/].map((separator) => text.split(separator));
  return [...separated, text.match(WORD) ?? []].flatMap((names) => {
    // pandas leaves the name of its index column empty.
    const hasIndex = names.length > 1 && names[0] === "";
    return hasIndex ? [tidy(names), ["", ...tidy(names)]] : [tidy(names)];
  });
}

const tidy = (names: string[]) => names.map(unquote).filter((name) => name !== "");

/** Rules, rows of units and rows of numbers that were commented out name nothing. */
const isName = (name: string) => /\p{L}/u.test(name) && !/^[([].*[)\]]$/.test(name);
const isSymbol = (name: string) => /^\p{L}$|_|^[A-Z]{2}$|^ell$/u.test(name);

/**
 * The names of `width` columns, from the lines above them. Of the lines that divide into that
 * many names, one with symbols beats prose, then a plain line beats a comment, then the last wins.
 */
export function findNames(head: readonly HeadLine[], width: number): string[] | undefined {
  let best: { names: string[]; rank: number } | undefined;
  for (const { text, isComment } of head) {
    const names = readings(text).find((reading) => reading.length === width);
    if (!names?.some((name) => isName(name) && !isNumeric(name))) continue;
    const rank = (names.some(isSymbol) ? 2 : 0) + (isComment ? 0 : 1);
    if (rank >= (best?.rank ?? 0)) best = { names, rank };
  }
  return best?.names;
}

/**
 * If a spreadsheet's header names more columns than its first `row` has numbers, the names of the
 * leading numeric ones. The rest are notes. A gap before a number would shift it, and is refused.
 */
export function namesBeforeNotes(
  header: HeadLine | undefined,
  row: string,
  rowIndex: number,
): string[] | undefined {
  if (!header || header.isComment) return undefined;
  const separator = [";", "\t", ","].find(
    (mark) => header.text.includes(mark) && row.includes(mark),
  );
  if (!separator) return undefined;
  const split = (line: string) =>
    line
      .replace(/"[^"]*"/g, (cell) => cell.replaceAll(separator, "."))
      .split(separator)
      .map(unquote);
  const [names, cells] = [split(header.text), split(row.replace(/\s[#%!].*/, ""))];
  if (cells.filter(isNumeric).length >= tidy(names).length) return undefined;
  const width = cells.findLastIndex(isNumeric) + 1;
  const gap = cells.slice(0, width).findIndex((cell, j) => cell === "" && names[j]);
  if (gap < 0)
    return width > 0 ? names.slice(0, width).filter((_, j) => cells[j] !== "") : undefined;
  throw new InputError(
    `Line ${rowIndex + 1} has no value under ${quoted(names[gap])}; fill it in, or remove the column.`,
  );
}

/** A name without its case, its units in brackets or its punctuation: `X_e(z)` gives `xe`. */
export const nameKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/(?<=.)[([].*/, "")
    .replace(/[\s_$\\{}^-]/g, "");
