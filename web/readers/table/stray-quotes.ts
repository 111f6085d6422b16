// Keeps a quote that was not meant as one from swallowing rows.

import Papa from "papaparse";
import { type Dialect, eachRow, isLabel } from "./dialect.ts";

/** What a label, an id or a date has in common with the others in its column. */
function shapeOf(cell: string): string | undefined {
  if (isLabel(cell) && !/\d/.test(cell)) return "label";
  return /^[^\s"]*\d[^\s"]*( [\d:]+)?$/.test(cell.slice(0, 60))
    ? cell.replace(/\d+/g, "0")
    : undefined;
}

function areAlike(row: string[], other: string[], column: number): boolean {
  if (Math.min(row.length, other.length) < (column === 1 ? 3 : 2)) return false;
  const shape = shapeOf(row.at(column) ?? "");
  return Boolean(shape) && shape === shapeOf(other.at(column) ?? "");
}

/** Stray quotes can pair up across lines, and then every line inside still looks like a row. */
export function swallowsRows(source: string, { delimiter }: Dialect): boolean {
  // The commas of "yes, please" and "1,000" are part of a message.
  const separator = delimiter === "," ? /,(?! |(?<=\d,)\d{3}\b)/ : delimiter;
  let columns = [0, 1, -1];
  let first: string[] | undefined;
  let lines = 0;
  // Line by line, since the second one nearly always settles it.
  for (const [line] of source.matchAll(/[^\r\n]+/g)) {
    const row = line.split(separator);
    first ??= row;
    if (lines++ === 0) continue;
    columns = columns.filter((column) => areAlike(first as string[], row, column));
    if (columns.length === 0) return false;
  }
  // A doubled quote was written by a program, which meant the quotes around it too.
  return lines > 1 && !/""[^,;|\t\r\n]/.test(source);
}

/** A broken quote must not take the following rows with it, nor cut up a sound cell among them. */
export function rowsAroundStrays(source: string, dialect: Dialect): string[][] {
  const lines = source.trimEnd().split(/(?<=\n|\r(?!\n))/);
  const parsed = (part: string): string[] | undefined => {
    const { data, errors } = Papa.parse<string[]>(part, dialect);
    return errors.length === 0 && data.length < 2 && !swallowsRows(part, dialect)
      ? (data[0] ?? [])
      : undefined;
  };
  const between = (from: number, to: number): string =>
    lines
      .slice(from, to + 1)
      .join("")
      .replace(/[\r\n]+$/, "");
  const isUnpaired = (at: number): boolean => (lines[at] as string).split('"').length % 2 === 0;
  const rows: string[][] = [];
  for (let at = 0; at < lines.length; at++) {
    let cells = parsed(between(at, at));
    if (!cells && isUnpaired(at)) {
      let end = at + 1;
      while (end < lines.length && !isUnpaired(end)) end++;
      cells = parsed(between(at, end));
      if (cells) at = end;
    }
    rows.push(cells ?? between(at, at).split(dialect.delimiter));
  }
  return rows;
}

/** Most tab-separated files are written with no quoting at all. */
export function hasStrayQuotes(text: string, dialect: Dialect): boolean {
  let isStray = false;
  let start = 0;
  eachRow(text, dialect, (cells, end, isSound) => {
    isStray ||=
      !isSound ||
      (cells.some((cell) => cell.includes("\t")) && swallowsRows(text.slice(start, end), dialect));
    start = end;
  });
  return isStray;
}
