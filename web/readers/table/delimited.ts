// A text file as a grid.

import { labelOfWord, normalized } from "../label-words.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import {
  bestDialect,
  type Dialect,
  eachRow,
  SAMPLE_CHARACTERS,
  SEPARATORS,
  WHOLE_CHARACTERS,
} from "./dialect.ts";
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
import { hasStrayQuotes, rowsAroundStrays, swallowsRows } from "./stray-quotes.ts";

/** A table has too few longer rows for their cells to be a burden. */
const LONGEST_SEARCHED = 1000;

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
