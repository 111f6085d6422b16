import { checkLimit, LIMITS } from "../limits.ts";

/** How a row is written, in a table that is parsed from text. */
export interface RowSource {
  isUnquoted(cells: string[]): boolean;
  /** Where the grid's text has this, letter for letter, or -1. */
  placeOf(cell: string): number;
}

/** `number` is the row's number as a spreadsheet would show it. */
export type RowVisitor = (cells: string[], number: number, source?: RowSource) => void;

/** The rows of a table. A large one is parsed as it is visited, and never kept. */
export interface Grid {
  /** In words, such as "comma-separated text". */
  format: string;
  /** The first rows that are not blank, in order. */
  top: string[][];
  /** Rows from all through the table, since files are often sorted by class. */
  sample: string[][];
  /** Returns whether any CSV library, told `standard`, would have found the same cells. */
  visit(visitor: RowVisitor): boolean;
  standard?: { delimiter: string; isQuoted: boolean };
  separator?: string;
  /** What it is parsed from. */
  text?: string;
  /** The first row is known to be the column names. */
  hasHeader?: boolean;
}

export const TOP_ROWS = 120;
export const SAMPLE_ROWS = 400;

const hasText = (cell: string): boolean => cell.trim() !== "";
export const isFilled = (cells: string[]): boolean => cells.some(hasText);

export function gridOf(format: string, rows: string[][], firstNumber = 1): Grid {
  const filled = rows.filter(isFilled);
  const visit = (visitor: RowVisitor): boolean => {
    for (const [at, cells] of rows.entries()) visitor(cells, firstNumber + at);
    return false;
  };
  return { format, top: filled.slice(0, TOP_ROWS), sample: sampleOf(filled, SAMPLE_ROWS), visit };
}

export function linesOf(name: string, text: string): string[] {
  const lines = text.replace(/\r\n?/g, "\n").split("\n", LIMITS.rows.most + 1);
  checkLimit(LIMITS.rows, lines.length, name);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export function sampleOf(rows: string[][], size: number): string[][] {
  if (rows.length <= size) return rows;
  // Steps of the golden ratio never fall in with a pattern that repeats.
  return Array.from(
    { length: size },
    (_, at) => rows[Math.floor(((at * 0.6180339887) % 1) * rows.length)] as string[],
  );
}

export function mostCommon<T>(values: Iterable<T>): [value: T | undefined, count: number] {
  const counts = new Map<T, number>();
  let best: [T | undefined, number] = [undefined, 0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best[1]) best = [value, count];
  }
  return best;
}
