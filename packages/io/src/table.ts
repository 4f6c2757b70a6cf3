import { InputError } from "@cmb/core";
import { findNames, type HeadLine, nameKey, namesBeforeNotes } from "./table-header.ts";
import { cellValue, isNumeric, splitCells } from "./table-row.ts";
import { oneLine, quoted } from "./text.ts";

export interface Table {
  /**
   * A name a column, as written and with any units, if a line above the numbers divides into that
   * many. Two words of prose above two columns pass for names, so look for the ones you know.
   */
  readonly names: string[] | undefined;
  /** Finite numbers, in columns of one length, which is at least 1. */
  readonly columns: number[][];
  /** Every line above the numbers, titles and the header too, without its comment mark. */
  readonly comments: string[];
}

/** Room for a chain of a million samples of twenty parameters. */
export const MAX_TABLE_CHARACTERS = 400_000_000;

/** A spreadsheet's #N/A, #REF! or #DIV/0! is a damaged cell, not the start of a comment. */
const COMMENT_MARK = /#(?!N\/A|(?:REF|DIV\/0|VALUE|NUM|NULL|NAME)[!?])|%|(?<![A-Z]|\/0)!|\/\//;
const LEADING_MARK = /^[\s"',;]*(?:[#%!]+|\/\/)[\s,;]*/;

/** Reads columns of numbers, as programs write them and as people and spreadsheets save them. */
export function parseTable(text: string): Table {
  if (text.length > MAX_TABLE_CHARACTERS) {
    throw new InputError(
      `The table has ${text.length} characters, over the limit of ${MAX_TABLE_CHARACTERS}; thin its rows.`,
    );
  }
  if (text.includes("\0")) {
    throw new InputError("The table is binary or UTF-16; save it as plain text in UTF-8.");
  }
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const first = firstRow(lines);
  const head = lines.slice(0, first).flatMap(headLine);
  const beforeNotes = namesBeforeNotes(head.at(-1), lines[first], first);
  return {
    names: beforeNotes ?? findNames(head, cellsOf(lines[first]).length),
    columns: readColumns(lines, first, beforeNotes?.length),
    comments: head.map((line) => line.text),
  };
}

function cellsOf(line: string): string[] {
  const mark = COMMENT_MARK.exec(line);
  if (!mark) return splitCells(line);
  // In "50%" the sign belongs to the cell, which is then refused rather than read as 50.
  const isPercent = mark[0] === "%" && /\d ?%(?!\s*\p{L})/u.test(line.slice(0, mark.index + 9));
  return splitCells(isPercent ? line : line.slice(0, mark.index));
}

function headLine(line: string): HeadLine[] {
  const isComment = LEADING_MARK.test(line);
  const text = (isComment ? line.replace(LEADING_MARK, "") : line.split(/\s#/)[0]).trimEnd();
  return splitCells(text).length > 0 ? [{ text, isComment }] : [];
}

/** Where the numbers start. A damaged first row counts, so that it is refused and not skipped. */
function firstRow(lines: readonly string[]): number {
  let first = lines.findIndex((line) => {
    const cells = cellsOf(line);
    return cells.length > 0 && cells.every(isNumeric);
  });
  if (first < 0) first = lines.findIndex((line) => isNumeric(cellsOf(line)[0] ?? "none"));
  if (first < 0) {
    throw new InputError("The table has no rows of numbers; give one row a line, in columns.");
  }
  const width = cellsOf(lines[first]).length;
  for (let index = first - 1; index >= 0; index--) {
    const cells = cellsOf(lines[index]);
    if (cells.length === 0) continue;
    const numbers = cells.filter(isNumeric).length;
    const isDamagedRow =
      /^[-+−]?\.?\d(?!:)/.test(cells[0]) || numbers >= (cells.length === width ? 1 : width);
    if (!isDamagedRow) break;
    first = index;
  }
  return first;
}

/** With `widthBeforeNotes`, words may follow that many numbers in any row. */
function readColumns(
  lines: readonly string[],
  first: number,
  widthBeforeNotes?: number,
): number[][] {
  const columns = cellsOf(lines[first])
    .slice(0, widthBeforeNotes)
    .map((): number[] => []);
  let hasCommas = false;
  for (let index = first; index < lines.length; index++) {
    const cells = cellsOf(lines[index]);
    if (cells.length === 0) continue;
    if (widthBeforeNotes && !isNumeric(cells[widthBeforeNotes] ?? ""))
      cells.splice(widthBeforeNotes);
    for (let j = 0; j < cells.length; j++) {
      const value = cellValue(cells[j]);
      if (Number.isNaN(value)) {
        const remedy = cells[j].endsWith("%")
          ? "write fractions, as 0.6 for 60%"
          : "correct it, or start the line with # if it is not data";
        throw new InputError(
          `Line ${index + 1} has ${quoted(cells[j])} where a finite number belongs; ${remedy}.`,
        );
      }
      hasCommas ||= cells[j].includes(",");
      columns[j]?.push(value);
    }
    if (cells.length !== columns.length) {
      throw new InputError(
        `Line ${index + 1}, ${quoted(lines[index])}, has ${cells.length} values but line ${first + 1} has ${columns.length}; give every row a value in every column.`,
      );
    }
  }
  if (hasCommas) checkDecimalCommas(lines, first);
  return columns;
}

/** Commas were read as decimal marks. Refuses a table in which they might group thousands. */
function checkDecimalCommas(lines: readonly string[], first: number): void {
  const rows = lines.slice(first).map(cellsOf);
  const hasComma = (cell: string) => cell.includes(",");
  const isDecimal = (cell: string) => hasComma(cell) && !/^[-+]?[1-9]\d{0,2},\d{3}$/.test(cell);
  const anyCell = (test: (cell: string) => boolean) => rows.some((cells) => cells.some(test));
  if (anyCell(isDecimal) && !anyCell((cell) => cell.includes("."))) return;
  const index = rows.findIndex((cells) => cells.some(hasComma));
  throw new InputError(
    `Line ${first + index + 1} has ${quoted(rows[index].find(hasComma) ?? "")}, whose comma may mark decimals or thousands; write decimal points and no thousands separators.`,
  );
}

/**
 * The index of the column that has the earliest of `aliases` for a name, whatever the case,
 * underscores, spaces and units in brackets: "xe" finds `X_e(z)`. Undefined if there is none.
 */
export function columnIndex(table: Table, aliases: readonly string[]): number | undefined {
  const keys = table.names?.map(nameKey) ?? [];
  const key = aliases.map(nameKey).find((alias) => keys.includes(alias));
  if (key === undefined) return undefined;
  if (keys.indexOf(key) !== keys.lastIndexOf(key)) {
    throw new InputError(`Two columns are named ${quoted(key)}; remove or rename one.`);
  }
  return keys.indexOf(key);
}

/** The values of the column that `columnIndex` finds. */
export function findColumn(table: Table, aliases: readonly string[]): number[] | undefined {
  const index = columnIndex(table, aliases);
  return index === undefined ? undefined : table.columns[index];
}

export interface Column {
  readonly name: string;
  readonly unit?: string;
  readonly values: ArrayLike<number>;
}

/** Rows of numbers separated by spaces, with every digit needed to read them back exactly. */
export function formatRows(columns: readonly ArrayLike<number>[]): string {
  if (columns.some((column) => column.length !== columns[0].length)) {
    const lengths = columns.map((column) => column.length).join(", ");
    throw new InputError(`The columns have ${lengths} values; give them all one length.`);
  }
  const row = (_: unknown, i: number) => `${columns.map((column) => column[i]).join(" ")}\n`;
  return Array.from({ length: columns[0].length }, row).join("");
}

/** A table for `parseTable` and NumPy: the comments, the units, then one word a column. */
export function formatTable(columns: readonly Column[], comments: readonly string[] = []): string {
  const names = columns.map(({ name }) => oneLine(name).replace(/[\s,;|"']+/g, "_"));
  const units = columns.flatMap(({ unit }, j) => (unit ? [`${names[j]} in ${unit}`] : []));
  const head = [...comments, ...(units.length > 0 ? [`Units: ${units.join(", ")}`] : [])];
  const lines = [...head, names.join(" ")].map((line) => `# ${oneLine(line)}\n`);
  return lines.join("") + formatRows(columns.map(({ values }) => values));
}
