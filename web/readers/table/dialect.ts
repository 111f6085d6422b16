// Finds how a text file separates and quotes its cells.

import Papa from "papaparse";
import { labelOfWord, normalized, truthOf } from "../label-words.ts";
import { isColumnName } from "./column-names.ts";
import { mostCommon, TOP_ROWS } from "./grid.ts";

export interface Dialect {
  delimiter: string;
  newline: "\n" | "\r";
  /** Papa Parse's fast mode takes quotes for ordinary characters. */
  fastMode?: boolean;
  escapeChar?: string;
}

/** A tie goes to the earlier one. */
export const SEPARATORS = new Map([
  ["\t", "tab"],
  ["; ", "semicolon"],
  [";", "semicolon"],
  [", ", "comma"],
  [",", "comma"],
  [" | ", "pipe"],
  ["|", "pipe"],
]);
export const SAMPLE_CHARACTERS = 60_000;
/** A longer text is sampled in windows, and its rows are not kept. */
export const WHOLE_CHARACTERS = 1_000_000;

export function isLabel(cell: string): boolean {
  const value = normalized(cell);
  return labelOfWord(value) !== undefined || truthOf(value) !== undefined;
}

/** Calls back with each row, where its source ends, and whether its quotes were sound. */
export function eachRow(
  text: string,
  dialect: Dialect,
  use: (cells: string[], end: number, isSound: boolean) => void,
  preview = 0,
): void {
  Papa.parse<string[]>(text, {
    // Left to itself it takes fast mode when there are no quotes, which splits the whole text at once.
    fastMode: false,
    ...dialect,
    preview,
    step({ data, errors, meta }) {
      // Splitting at \n alone copes with files that mix their line ends.
      const last = data.length - 1;
      if (data[last]?.endsWith("\r") && text[meta.cursor - 2] !== '"')
        data[last] = data[last].slice(0, -1);
      use(data, meta.cursor, errors.length === 0);
    },
  });
}

/** Leaves out a few rows above a regular table, lest they count against a short one. */
function belowTitles(rows: string[][]): string[][] {
  const start = rows.findLastIndex((cells) => cells.length !== rows.at(-1)?.length) + 1;
  const areTitles = start < rows.length / 2 && !rows.slice(0, start).flat().some(isColumnName);
  return areTitles ? rows.slice(start) : rows;
}

/** How much a sample looks like a table when it is read this way. */
function fitness(sample: string, dialect: Dialect): number {
  const all: string[][] = [];
  let unsound = 0;
  eachRow(
    sample,
    dialect,
    (cells, end, isSound) => {
      const isCutOff = end >= Math.max(SAMPLE_CHARACTERS, sample.length) && all.length > 1;
      if (/^\s*$|^# /.test(cells.join("")) || isCutOff) return;
      all.push(cells);
      if (!isSound) unsound++;
    },
    TOP_ROWS,
  );
  const rows = belowTitles(all);
  const split = rows.filter((cells) => cells.length > 1);
  const [width = 0, regular] = mostCommon(split.map((cells) => cells.length));
  const labelled = split.filter((cells) => cells.some(isLabel)).length;
  // The wrong line end makes a few endless rows, which can look perfectly regular.
  const bulk = (0.4 * split.length) / (split.length + 5) - 0.4;
  const isNamed = split
    .slice(0, 10)
    .some((cells) => cells.length === width && cells.some(isColumnName));
  const isProse = ([first = "", second = ""]: string[]): boolean =>
    /\p{L} \p{L}/u.test(first) && /^[,;] /.test(dialect.delimiter + second);
  if (!isNamed && labelled === 0 && split.filter(isProse).length > split.length / 2) return 0;
  return (regular + 2 * labelled - unsound / 2) / (rows.length || 1) + (isNamed ? 0.5 : 0) + bulk;
}

export function bestDialect(text: string): Dialect | undefined {
  // A wide table needs a longer sample to show a few rows.
  const fewRows = Math.min(4 * text.indexOf("\n"), WHOLE_CHARACTERS);
  const sample = text.slice(0, Math.max(SAMPLE_CHARACTERS, fewRows));
  const newlines =
    /\r(?!\n)/.test(sample) && !/\r\r\n/.test(sample) ? (["\n", "\r"] as const) : (["\n"] as const);
  const escapes = sample.includes('\\"') ? ['"', "\\"] : ['"'];
  // Below this, the separators are just the punctuation of one message per line.
  let best: { dialect?: Dialect; score: number } = { score: 0.75 };
  for (const delimiter of SEPARATORS.keys()) {
    for (const newline of sample.includes(delimiter) ? newlines : []) {
      for (const escapeChar of escapes) {
        const dialect = { delimiter, newline, escapeChar };
        const score = fitness(sample, dialect);
        if (score > best.score) best = { dialect, score };
      }
    }
  }
  return best.dialect;
}
