// Finds how a text file separates and quotes its cells, and has Papa Parse read it that way.

import Papa from "papaparse";
import { labelOfWord, normalized, truthOf } from "../label-words.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { isColumnName } from "./column-names.ts";
import {
  type Grid,
  gridOf,
  isFilled,
  linesOf,
  mostCommon,
  type RowVisitor,
  SAMPLE_ROWS,
  sampleOf,
  TOP_ROWS,
} from "./grid.ts";

interface Dialect {
  delimiter: string;
  newline: "\n" | "\r";
  /** Papa Parse's fast mode takes quotes for ordinary characters. */
  fastMode?: boolean;
  escapeChar?: string;
}

/** A tie goes to the earlier one. */
const SEPARATORS = new Map([
  ["\t", "tab"],
  ["; ", "semicolon"],
  [";", "semicolon"],
  [", ", "comma"],
  [",", "comma"],
  [" | ", "pipe"],
  ["|", "pipe"],
]);
const SAMPLE_CHARACTERS = 60_000;
/** A longer text is sampled in windows, to spare parsing it twice. */
const WHOLE_CHARACTERS = 1_000_000;
const LINE_BREAK = /\r\n|\r|\n/;

function isLabel(cell: string): boolean {
  const value = normalized(cell);
  return labelOfWord(value) !== undefined || truthOf(value) !== undefined;
}

/** Calls back with each row, where its source ends, and whether its quotes were sound. */
function eachRow(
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

/** How much a sample looks like a table when it is read this way. */
function fitness(sample: string, dialect: Dialect): number {
  const rows: string[][] = [];
  let unsound = 0;
  eachRow(
    sample,
    dialect,
    (cells, end, isSound) => {
      if (cells.join("").trim() === "" || (end >= SAMPLE_CHARACTERS && rows.length > 1)) return;
      rows.push(cells);
      if (!isSound) unsound++;
    },
    TOP_ROWS,
  );
  const split = rows.filter((cells) => cells.length > 1);
  const [width = 0, regular] = mostCommon(split.map((cells) => cells.length));
  const labelled = split.filter((cells) => cells.some(isLabel)).length;
  // The wrong line end makes a few endless rows, which can look perfectly regular.
  const bulk = (0.4 * split.length) / (split.length + 5) - 0.4;
  const isNamed = split
    .slice(0, 10)
    .some((cells) => cells.length === width && cells.some(isColumnName));
  return (regular + 2 * labelled - unsound / 2) / (rows.length || 1) + (isNamed ? 0.5 : 0) + bulk;
}

function bestDialect(text: string): Dialect | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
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

/** Stray quotes can pair up across lines, and then every line inside still looks like a row. */
function swallowsRows(source: string): boolean {
  const lines = source.trim().split(LINE_BREAK);
  const isRow = (cells: string[]): boolean =>
    cells.length > 1 && cells.some((cell) => isLabel(cell) || /^\d+$/.test(cell));
  return lines.length > 1 && lines.every((line) => line === "" || isRow(line.split("\t")));
}

/** Most tab-separated files are written with no quoting at all. */
function hasStrayQuotes(text: string, dialect: Dialect): boolean {
  let isStray = false;
  let start = 0;
  eachRow(text, dialect, (cells, end, isSound) => {
    isStray ||=
      !isSound ||
      (cells.some((cell) => cell.includes("\t")) && swallowsRows(text.slice(start, end)));
    start = end;
  });
  return isStray;
}

function visitRows(name: string, text: string, dialect: Dialect, visitor: RowVisitor): boolean {
  let isStandard = true;
  let number = 0;
  let start = 0;
  const add = (cells: string[]): void => {
    checkLimit(LIMITS.rows, ++number, name);
    checkLimit(LIMITS.columns, cells.length, name);
    if (isFilled(cells)) visitor(cells, number);
  };
  eachRow(text, dialect, (cells, end, isSound) => {
    if (isSound) add(cells);
    else {
      isStandard = false;
      // A broken quote must not take the following rows with it, so each line is read alone.
      for (const line of text.slice(start, end).trimEnd().split(LINE_BREAK)) {
        const { data, errors } = Papa.parse<string[]>(line, dialect);
        add(errors.length === 0 ? (data[0] ?? []) : line.split(dialect.delimiter));
      }
    }
    start = end;
  });
  return isStandard;
}

/** A window may open inside a quoted cell, so only its rows of the usual width are trusted. */
function laterRows(text: string, dialect: Dialect, width: number): string[][] {
  return [0.2, 0.4, 0.6, 0.8, 1].flatMap((share) => {
    const end = Math.floor(share * text.length);
    const window = text.slice(end - SAMPLE_CHARACTERS, end);
    const rows: string[][] = [];
    eachRow(window.slice(window.indexOf(dialect.newline) + 1), dialect, (cells, _, isSound) => {
      if (isSound && cells.length === width && cells.some((cell) => cell.length < 20))
        rows.push(cells);
    });
    return sampleOf(rows, SAMPLE_ROWS / 10);
  });
}

function gridIn(name: string, text: string, dialect: Dialect): Grid {
  const { delimiter, escapeChar, fastMode } = dialect;
  const rows: string[][] = [];
  const isLarge = text.length > WHOLE_CHARACTERS;
  const keep = (cells: string[]): void => {
    checkLimit(LIMITS.columns, cells.length, name);
    if (isFilled(cells)) rows.push(cells);
  };
  if (isLarge) eachRow(text, dialect, keep, SAMPLE_ROWS);
  else visitRows(name, text, dialect, keep);
  const [width = 0] = mostCommon(rows.map((cells) => cells.length));
  return {
    format: SEPARATORS.has(delimiter)
      ? `${SEPARATORS.get(delimiter)}-separated text`
      : "one column",
    top: rows.slice(0, TOP_ROWS),
    sample: isLarge ? [...rows, ...laterRows(text, dialect, width)] : sampleOf(rows, SAMPLE_ROWS),
    visit: (visitor) => visitRows(name, text, dialect, visitor),
    standard:
      delimiter.length === 1 && escapeChar === '"' ? { delimiter, isQuoted: !fastMode } : undefined,
    separator: delimiter,
  };
}

/** Lines such as "spam Win a prize" or fastText's "__label__spam Win a prize". */
function labelledLines(name: string, text: string): Grid | undefined {
  const split = (line: string): string[] =>
    /^\s*([^\s:]+)[\s:]+(.*)$/s.exec(line)?.slice(1) ?? [line];
  const top = linesOf(name, text.slice(0, SAMPLE_CHARACTERS)).map(split).filter(isFilled);
  const labelled = top.filter(
    ([first = ""]) => labelOfWord(normalized(first)) || /^(__label__|[01]$)/.test(first),
  );
  if (labelled.length < Math.max(2, 0.8 * top.length)) return undefined;
  return gridOf("space-separated text", linesOf(name, text).map(split));
}

export function delimitedGrid(name: string, text: string): Grid {
  const dialect = bestDialect(text);
  if (dialect) {
    const isUnquoted =
      dialect.delimiter === "\t" && text.includes('"') && hasStrayQuotes(text, dialect);
    return gridIn(name, text, isUnquoted ? { ...dialect, fastMode: true } : dialect);
  }
  const labelled = labelledLines(name, text);
  if (labelled) return labelled;
  // One column still has quotes, if a program wrote it as CSV.
  if (/\.[ct]sv$/i.test(name))
    return gridIn(name, text, { delimiter: "\x1f", newline: text.includes("\n") ? "\n" : "\r" });
  return gridOf(
    "one message per line",
    linesOf(name, text).map((line) => [line]),
  );
}
