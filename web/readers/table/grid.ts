import { checkLimit, LIMITS } from "../limits.ts";

/** The rows of a table that are not blank. */
export interface Grid {
  rows: string[][];
  /** Each row's number, as a spreadsheet would show it. */
  numbers: number[];
  /** In words, such as "comma-separated text". */
  format: string;
  /** Set where a separator that was not quoted may have cut a message into several cells. */
  separator?: string;
  /** Set where any CSV library, told this much, would find the same cells. */
  standard?: { delimiter: string; isQuoted: boolean };
  /** The first row is known to be the column names. */
  hasHeader?: boolean;
}

export function addRow(grid: Grid, cells: string[], number: number): void {
  if (!cells.some((cell) => cell.trim() !== "")) return;
  grid.rows.push(cells);
  grid.numbers.push(number);
}

export function gridOf(format: string, rows: string[][], firstNumber = 1): Grid {
  const grid: Grid = { rows: [], numbers: [], format };
  for (const [at, cells] of rows.entries()) addRow(grid, cells, firstNumber + at);
  return grid;
}

export function linesOf(name: string, text: string): Grid {
  const lines = text.split(/\r\n|\r|\n/, LIMITS.rows.most + 1);
  checkLimit("rows", lines.length, name);
  return gridOf(
    "one message per line",
    lines.map((line) => [line]),
  );
}

/** Rows from all through the table, since files are often sorted by class. */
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
