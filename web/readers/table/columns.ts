// Decides which columns hold the text and the labels, from their contents as well as their names.

import { SpamlabError } from "../../engine/errors.ts";
import { isLabelLike, isMissing, labelOfWord, normalized, truthOf } from "../label-words.ts";
import { namesBody, namesDetail, namesLabel, namesSubject } from "./column-names.ts";
import type { Table } from "./table.ts";

const MOST_CLASSES = 20;
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|\S*\p{L}\S*/gu;

export const listed = (names: string[]): string =>
  names
    .slice(0, 12)
    .map((name) => JSON.stringify(name.slice(0, 40)))
    .join(", ") + (names.length > 12 ? ", …" : "");

const cellsOf = (sample: string[][], column: number): string[] =>
  sample.map((row) => row[column] ?? "");
const shareOf = <T>(values: T[], test: (value: T) => unknown): number =>
  values.filter(test).length / (values.length || 1);

/** By name, or else by its number from 1. */
export function columnCalled({ columns }: Table, wanted: string): number {
  const found = [
    columns.indexOf(wanted),
    columns.findIndex((name) => normalized(name) === normalized(wanted)),
    Number(/^(?:column )?(\d+)$/.exec(wanted)?.[1]) - 1,
  ].find((column) => column >= 0 && column < columns.length);
  if (found !== undefined) return found;
  throw new SpamlabError(`there is no column "${wanted}". The columns are ${listed(columns)}.`);
}

/**
 * How surely a column holds labels: 6 for spam and ham, 2 for yes and no, 1 for a few values that
 * repeat, and 0 for none of these. A name such as "label" adds 2.
 */
function labelRank(table: Table, column: number): number {
  const name = table.columns[column] as string;
  // A label after text that was not quoted is pushed along, but stays last.
  const isLast = column === table.columns.length - 1 && table.separator;
  const cells = table.sample.map(
    (row) => (isLast && row.length > column + 1 && column > 0 && row.at(-1)) || row[column] || "",
  );
  const rank = (found: string[]): number => {
    const values = found.filter((cell) => !isMissing(cell)).map(normalized);
    const named = namesLabel(name) ? 2 : 0;
    if (values.length === 0 || (!named && values.length < 0.3 * found.length)) return 0;
    const classes = new Set(values.filter(isLabelLike));
    const isFew = classes.size <= MOST_CLASSES && shareOf(values, isLabelLike) > 0.7;
    if (shareOf(values, labelOfWord) > (isFew ? 0.05 : 0.5)) return 6 + named;
    const varies = classes.size > 1 ? 0.5 : 0;
    if (shareOf(values, (value) => truthOf(value) !== undefined) > 0.8) return 2 + named + varies;
    const repeats =
      named ||
      (varies &&
        classes.size <= values.length / 2 &&
        !namesDetail(name) &&
        !namesBody(name) &&
        !namesSubject(name));
    return isFew && repeats ? 1 + named + varies / 2 : 0;
  };
  return Math.max(rank(cellsOf(table.sample, column)), isLast ? rank(cells) : 0);
}

/** The likeliest label columns: more than one if nothing tells them apart. */
export function labelColumns(table: Table, textColumns: number[] = []): number[] {
  const ranks = table.columns.map((_, column) =>
    textColumns.includes(column) ? 0 : labelRank(table, column),
  );
  const best = Math.max(...ranks);
  return best === 0 ? [] : ranks.flatMap((rank, column) => (rank === best ? [column] : []));
}

export function textColumns(table: Table, labelColumn?: number): number[] {
  const { columns } = table;
  const sample = table.sample.slice(0, Math.max(20, 1000 / columns.length));
  const words = columns.map((_, column) => {
    if (column === labelColumn) return 0;
    const cells = cellsOf(sample, column).filter(
      (cell) => !isMissing(cell) && !/^\s*(true|false|[\d.e+-]+)\s*$/i.test(cell),
    );
    return (
      cells.reduce((sum, cell) => sum + (cell.slice(0, 300).match(WORD)?.length ?? 0), 0) /
      sample.length
    );
  });
  const scores = columns.map(
    (name, column) =>
      (words[column] as number) * (namesBody(name) ? 5 : namesDetail(name) ? 0.1 : 1),
  );
  const best = scores.indexOf(Math.max(...scores));
  // A table of word counts often has one column of names, such as "Email 17".
  const isMostlyNumbers =
    words.filter((count) => count === 0).length >= 10 && !namesBody(columns[best] ?? "");
  if ((words[best] ?? 0) < (isMostlyNumbers ? 2 : 0.3)) {
    throw new SpamlabError(
      "no column holds message text. spamlab needs the messages themselves, not numbers made from them.",
    );
  }
  const filled = (names: (name: string) => boolean): number =>
    columns.findIndex((name, column) => names(name) && (words[column] as number) > 0);
  const subject = filled(namesSubject);
  const body = best === subject ? filled(namesBody) : best;
  return [subject, body].filter((column) => column >= 0);
}

/** Prose with a comma in each line can pass for a table, but not for one with labels like these. */
export function holdsLabels(table: Table, column: number, isSurelyTable: boolean): boolean {
  const values = cellsOf(table.sample, column).map(normalized);
  const rank = labelRank(table, column);
  if (isSurelyTable) return rank >= 6 || new Set(values).size > 1;
  return (
    values.length >= 4 && shareOf(values, isLabelLike) > 0.7 && (rank >= 2 || values.length >= 20)
  );
}

/** It says spam and ham, or is named as labels and says yes and no. Another flag would not do. */
export function plainlyHoldsLabels(table: Table, column: number): boolean {
  return labelRank(table, column) >= 4;
}
