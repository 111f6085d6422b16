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
  type RowSource,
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
/** A longer text is sampled in windows, and its rows are not kept. */
const WHOLE_CHARACTERS = 1_000_000;
/** A table has too few longer rows for their cells to be a burden. */
const LONGEST_SEARCHED = 1000;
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

function bestDialect(text: string): Dialect | undefined {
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

/** What a label, an id or a date has in common with the others in its column. */
function shapeOf(cell: string): string | undefined {
  if (isLabel(cell) && !/\d/.test(cell)) return "label";
  return /^[^\s"]*\d[^\s"]*( [\d:]+)?$/.test(cell.slice(0, 60))
    ? cell.replace(/\d+/g, "0")
    : undefined;
}

/** Stray quotes can pair up across lines, and then every line inside still looks like a row. */
function swallowsRows(source: string, { delimiter }: Dialect): boolean {
  const lines = source.split(LINE_BREAK).filter(Boolean);
  // A doubled quote was written by a program, which meant the quotes around it too.
  if (lines.length < 2 || /""[^,;|\t\r\n]/.test(source)) return false;
  // The commas of "yes, please" and "1,000" are part of a message.
  const separator = delimiter === "," ? /,(?! |(?<=\d,)\d{3}\b)/ : delimiter;
  const rows = lines.map((line) => line.split(separator));
  return [0, 1, -1].some((column) => {
    const shape = shapeOf(rows[0]?.at(column) ?? "");
    const least = column === 1 ? 3 : 2;
    return (
      shape && rows.every((row) => row.length >= least && shapeOf(row.at(column) ?? "") === shape)
    );
  });
}

/** A broken quote must not take the following rows with it, nor cut up a sound cell among them. */
function rowsAroundStrays(source: string, dialect: Dialect): string[][] {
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
function hasStrayQuotes(text: string, dialect: Dialect): boolean {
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

class Written implements RowSource {
  readonly #source: string;
  readonly #start: number;
  readonly #delimiter: string;

  constructor(source: string, start: number, delimiter: string) {
    this.#source = source;
    this.#start = start;
    this.#delimiter = delimiter;
  }

  isUnquoted(cells: string[]): boolean {
    return this.#source.includes(cells.join(this.#delimiter));
  }

  placeOf(cell: string): number {
    const at = this.#source.length > LONGEST_SEARCHED ? -1 : this.#source.indexOf(cell);
    return at < 0 ? at : this.#start + at;
  }
}

function visitRows(name: string, text: string, dialect: Dialect, visitor: RowVisitor): boolean {
  let isStandard = true;
  let number = 0;
  let start = 0;
  const add = (cells: string[], written: Written): void => {
    checkLimit(LIMITS.rows, ++number, name);
    checkLimit(LIMITS.columns, cells.length, name);
    visitor(cells, number, written);
  };
  eachRow(text, dialect, (cells, end, isSound) => {
    const source = text.slice(start, end);
    const written = new Written(source, start, dialect.delimiter);
    const isOneLine = (text.indexOf(dialect.newline, start) + 1 || end) >= end;
    if (isSound && (isOneLine || !swallowsRows(source, dialect))) {
      // The last line end starts no row.
      if (source) add(cells, written);
    } else {
      isStandard = false;
      for (const row of rowsAroundStrays(source, dialect)) add(row, written);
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

type Rows = Pick<Grid, "top" | "sample" | "visit">;

/** Its rows are kept, so it is parsed once. */
function smallTable(name: string, text: string, dialect: Dialect): Rows {
  const rows: string[][] = [];
  const sources: (RowSource | undefined)[] = [];
  const isStandard = visitRows(name, text, dialect, (cells, _, source) => {
    rows.push(cells);
    sources.push(source);
  });
  const visit = (visitor: RowVisitor): boolean => {
    for (let at = 0; at < rows.length; at++) visitor(rows[at] as string[], at + 1, sources[at]);
    return isStandard;
  };
  return { ...gridOf("", rows), visit };
}

function largeTable(name: string, text: string, dialect: Dialect): Rows {
  const rows: string[][] = [];
  const keep = (cells: string[]): void => {
    checkLimit(LIMITS.columns, cells.length, name);
    if (isFilled(cells)) rows.push(cells);
  };
  eachRow(text, dialect, keep, SAMPLE_ROWS);
  const [width = 0] = mostCommon(rows.map((cells) => cells.length));
  return {
    top: rows.slice(0, TOP_ROWS),
    sample: [...rows, ...laterRows(text, dialect, width)],
    visit: (visitor) => visitRows(name, text, dialect, visitor),
  };
}

function gridIn(name: string, text: string, dialect: Dialect): Grid {
  const { delimiter, escapeChar, fastMode } = dialect;
  return {
    ...(text.length > WHOLE_CHARACTERS ? largeTable : smallTable)(name, text, dialect),
    format: SEPARATORS.has(delimiter)
      ? `${SEPARATORS.get(delimiter)}-separated text`
      : "one column",
    standard:
      delimiter.length === 1 && escapeChar === '"' ? { delimiter, isQuoted: !fastMode } : undefined,
    separator: delimiter,
    text,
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
