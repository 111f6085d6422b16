// A table as Python writes it, in CSV or JSON. Cells stay text, so that "nan" and "007" are words.

import Papa from "papaparse";

export interface Cells {
  /** Set where the format tells a header from the rows. */
  names?: string[];
  rows: string[][];
}

type Json = Record<string, unknown>;

const isNested = (value: unknown): value is Json => typeof value === "object" && value !== null;
const isRecord = (value: unknown): value is Json => isNested(value) && !Array.isArray(value);
const cellsOf = (value: unknown): string[] =>
  isNested(value) ? Object.values(value).flatMap(cellsOf) : [String(value ?? "")];

function fromList(list: unknown[]): Cells {
  const [first] = list;
  if (!isRecord(first)) return { rows: list.map(cellsOf) };
  const names = Object.keys(first);
  const rows = list.map((record) => names.flatMap((name) => cellsOf((record as Json)?.[name])));
  return { names: names.length === rows[0]?.length ? names : [], rows };
}

function fromJson(value: unknown): Cells {
  if (!isRecord(value)) return fromList([value].flat());
  const { columns, data, index } = value;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    const rows = data.map((row, at) => cellsOf([Array.isArray(index) ? index[at] : at, row]));
    return { names: ["", ...columns.map(String)], rows };
  }
  const [keys, values] = [Object.keys(value), Object.values(value)];
  const [first] = values;
  const inner = isNested(first) ? Object.keys(first) : [];
  if (inner.length > 2 && inner.length >= keys.length) {
    const rows = inner.map((key) =>
      cellsOf([key, values.map((column) => (column as Json)?.[key])]),
    );
    return { names: ["", ...keys], rows };
  }
  const { names = [], rows } = fromList(values);
  return { names: ["", ...names], rows: rows.map((row, at) => [keys[at] as string, ...row]) };
}

function parsedJson(text: string): unknown {
  // Python writes NaN, which JSON does not have.
  const strict = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN/g, (found) =>
    found === "NaN" ? "null" : found,
  );
  for (const whole of [strict, `[${strict.trim().replace(/\r?\n/g, ",")}]`]) {
    try {
      return JSON.parse(whole);
    } catch {
      // It may be JSON lines, or CSV whose first word starts with a bracket.
    }
  }
  return undefined;
}

/** writerows(counts.items()) puts a whole list in one cell. */
const PAIR = /^[[(]([\d.e-]+), ([\d.e-]+)[\])]$/;
const MOST_COLUMNS = 12;

export const isJson = (text: string): boolean => /^\s*[[{]/.test(text);

export function tableIn(text: string): Cells {
  const json = isJson(text) ? parsedJson(text) : undefined;
  if (json !== undefined) return fromJson(json);
  // Without newline="", csv.writer on Windows doubles the carriage return.
  const rows = Papa.parse<string[]>(text.replace(/\r+\n/g, "\n"), {
    skipEmptyLines: true,
    delimitersToGuess: [",", "\t", ";"],
  }).data.map((row) => row.flatMap((cell) => PAIR.exec(cell)?.slice(1) ?? cell));
  const [first = []] = rows;
  // DataFrame(counts) has a column for each word.
  const isSideways = rows.length <= 3 && first.length > MOST_COLUMNS;
  return { rows: isSideways ? first.map((_, at) => rows.map((row) => row[at] ?? "")) : rows };
}
