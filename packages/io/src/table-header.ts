import { isNumeric } from "./table-row.ts";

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

/** A name without its case, its units in brackets or its punctuation: `X_e(z)` gives `xe`. */
export const nameKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/(?<=.)[([].*/, "")
    .replace(/[\s_$\\{}^-]/g, "");
