// A grid, divided into its header and the rows that are data.

import { type Grid, isFilled, type RowSource, type RowVisitor } from "./grid.ts";
import { findHeader } from "./header.ts";

export interface Table {
  grid: Grid;
  /** The row of `grid.top` that names the columns, or -1. */
  header: number;
  /** The first row of `grid.top` that is data. */
  start: number;
  /** As the file has them. */
  names: string[];
  /** A column with no name is called "column 3". */
  columns: string[];
  /** Rows of data. */
  sample: string[][];
}

export function tableOf(grid: Grid, given?: number): Table {
  const { header, start } =
    given === undefined ? findHeader(grid) : { header: given, start: given + 1 };
  const names = grid.top[header] ?? [];
  const above = new Set(grid.top.slice(0, start));
  const sample = grid.sample.filter((row) => !above.has(row));
  // Separators that were not quoted only ever widen a row, so the narrow rows tell the truth.
  const widths = sample.map((row) => row.length).sort((a, b) => a - b);
  const usual = widths.filter((width) => width > 1 || widths.at(-1) === 1);
  const width = grid.separator
    ? names.length || (usual[usual.length >> 3] ?? 1)
    : Math.max(names.length, ...widths);
  const columns = Array.from({ length: width }, (_, at) => names[at]?.trim() || `column ${at + 1}`);
  return { grid, header, start, names, columns, sample };
}

/** Visits every row below the header, blank ones too. Returns what `Grid.visit` does. */
export function visitData({ grid, start }: Table, visitor: RowVisitor): boolean {
  let passed = 0;
  return grid.visit((cells, number, source) => {
    if (passed >= start) visitor(cells, number, source);
    else if (isFilled(cells)) passed++;
  });
}

/** Rejoins the text of a row that separators outside quotes have made too wide. */
export function rejoined(
  row: string[],
  source: RowSource | undefined,
  { columns, grid }: Table,
  textColumn: number,
): string[] {
  if (row.length <= columns.length || !source?.isUnquoted(row)) return row;
  const surplus = row.findLastIndex((cell) => cell !== "") + 1 - columns.length;
  if (surplus <= 0) return row;
  const cut = row.slice(textColumn, textColumn + surplus + 1);
  return row.toSpliced(textColumn, cut.length, cut.join(grid.separator));
}
