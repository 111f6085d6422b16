// Finds a grid's header, and with it the rows that are data.

import { isLabelLike, labelOfWord, normalized, truthOf } from "../label-words.ts";
import { isColumnName } from "./column-names.ts";
import { type Grid, mostCommon, sampleOf } from "./grid.ts";

export interface Table extends Grid {
  /** A column with no name is called "column 3". */
  columns: string[];
  header?: string[];
  /** Rows above the header. */
  titleRows: number;
}

const MOST_TITLE_ROWS = 30;

const filledIn = (row: string[]): number => row.filter((cell) => cell.trim()).length;

/** Kinds of cell that no column is named after, but for a 0/1 column named "spam". */
function kindOf(cell = ""): "label" | "truth" | "number" | undefined {
  const value = normalized(cell);
  if (labelOfWord(value)) return "label";
  if (/^[+-]?\d+([.,]\d+)?$/.test(value)) return "number";
  return truthOf(value) === undefined ? undefined : "truth";
}

/** Where the data starts, and which row names the columns (-1 for none). */
function findHeader(grid: Grid, chosenNames: string[]): [start: number, header: number] {
  if (grid.hasHeader) return [1, 0];
  const sample = sampleOf(grid.sample, 100);
  const top = grid.top.slice(0, MOST_TITLE_ROWS + 1);
  const [width = 1] = mostCommon(sample.map((row) => row.length));
  const usualKinds = Array.from({ length: Math.min(width, 50) }, (_, column) => {
    const [kind, count] = mostCommon(sample.map((row) => kindOf(row[column])).filter(Boolean));
    return count > 1 && count >= 0.4 * sample.length ? kind : undefined;
  });
  // Numbers alone are weak evidence: pandas names columns 0 and 1.
  const telling = usualKinds.includes("label") ? ["label"] : ["truth", "number"];
  const isData = (row: string[]): boolean =>
    usualKinds.some(
      (kind, column) => kind && telling.includes(kind) && kindOf(row[column]) === kind,
    );
  const firstData = top.findIndex(isData);

  const above = firstData < 0 ? top : top.slice(0, firstData);
  const isName = (cell: string): boolean =>
    isColumnName(cell) || chosenNames.includes(normalized(cell));
  const [usuallyFilled = 1] = mostCommon(sample.map(filledIn));
  const isWide = (row: string[]): boolean => filledIn(row) >= Math.min(2, usuallyFilled);
  const names = above.map((row) => (isWide(row) ? row.filter(isName).length : 0));
  const most = Math.max(0, ...names);
  if (most > 0 && (width > 1 || names[0] === most))
    return [names.indexOf(most) + 1, names.indexOf(most)];

  if (firstData >= 0) {
    const header = above.findLastIndex(
      (row) => isWide(row) && row.every((cell) => cell.length < 60),
    );
    const start = header >= 0 ? header + 1 : top.findIndex(isWide);
    return [Math.max(0, start), header];
  }
  // With unknown names and labels, a header is a row whose value in a repetitive column is unique.
  const first = Math.max(0, top.findIndex(isWide));
  const isHeader = top[first]?.some((cell, column) => {
    const below = sample.filter((row) => row !== top[first]).map((row) => row[column]);
    return (
      width > 1 &&
      isLabelLike(normalized(cell)) &&
      !below.includes(cell) &&
      new Set(below).size <= below.length / 2
    );
  });
  return isHeader ? [first + 1, first] : [first, -1];
}

export function tableOf(grid: Grid, chosenNames: string[]): Table {
  const [start, headerAt] = findHeader(grid, chosenNames.map(normalized));
  const header = grid.top[headerAt];
  const above = new Set(grid.top.slice(0, start));
  const sample = grid.sample.filter((row) => !above.has(row));
  // Separators that were not quoted only ever widen a row, so the narrow rows tell the truth.
  const widths = sample.map((row) => row.length).sort((a, b) => a - b);
  const usual = widths.filter((width) => width > 1 || widths.at(-1) === 1);
  const width = grid.separator
    ? (header?.length ?? usual[usual.length >> 3] ?? 1)
    : Math.max(header?.length ?? 0, ...widths);
  return {
    ...grid,
    top: grid.top.slice(start),
    visit(visitor) {
      let passed = 0;
      return grid.visit((cells, number) => passed++ < start || visitor(cells, number));
    },
    columns: Array.from({ length: width }, (_, at) => header?.[at]?.trim() || `column ${at + 1}`),
    header,
    titleRows: header ? headerAt : start,
    sample,
  };
}

/** Rejoins the text of a row that an unquoted separator has made too wide. */
export function mended(row: string[], { columns, separator }: Table, textColumn: number): string[] {
  if (row.length <= columns.length || !separator) return row;
  const surplus = row.findLastIndex((cell) => cell !== "") + 1 - columns.length;
  if (surplus <= 0) return row;
  const cut = row.slice(textColumn, textColumn + surplus + 1);
  return row.toSpliced(textColumn, cut.length, cut.join(separator));
}
