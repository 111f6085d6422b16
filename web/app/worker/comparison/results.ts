// Works out which of a student's results a table holds, and in which columns.

import { labelOfWord, normalized, truthOf } from "../../../readers/label-words.ts";
import { type Cells, isJson, tableIn } from "./cells.ts";

export interface WordResults {
  stage: "counts" | "word_probs";
  words: string[];
  /** Spam, then ham, for each word. */
  numbers: string[];
}

export interface Predictions {
  stage: "predictions";
  size: number;
  predicted?: boolean[];
  probabilities?: string[];
  actual?: boolean[];
  texts?: string[];
  rows?: number[];
  /** A data set could not be taken for this. */
  isEvident: boolean;
}

export type Results = WordResults | Predictions;

interface Column {
  name: string;
  cells: string[];
}

const INDEX = /^(unnamed: 0|index|idx|id|row)$/;
const PREDICTED = /(^|[^a-z])(y_?)?(pred(s|ict(ed|ions?)?)?|hat)($|[^a-z])/;
const ACTUAL = /test|true|actual|target|expected/;
const PROBABILITY = /prob|score|^p($|[^a-z])/;
const HAM = /ham|no[nt]/;

const isNumber = (cell: string): boolean => /^\s*(-?[\d.]+(e[+-]?\d+)?|nan|)\s*$/i.test(cell);
const isWhole = (cell: string): boolean => /^\s*\d+(\.0*)?\s*$/.test(cell);
export const numberIn = (cell: string): number => Number.parseFloat(cell);

function spamFlagOf(cell: string): boolean | undefined {
  const word = normalized(cell);
  const label = labelOfWord(word);
  return label ? label === "spam" : truthOf(word);
}

const isLabel = (cell: string): boolean => spamFlagOf(cell) !== undefined;
const holdsLabels = ({ cells }: Column): boolean => cells.every(isLabel);
const holdsNumbers = ({ cells }: Column): boolean => cells.every(isNumber) && cells.some(Boolean);
const holdsChances = (column: Column): boolean =>
  holdsNumbers(column) && !column.cells.some((cell) => Math.abs(numberIn(cell) - 0.5) > 0.5);
const flagsOf = (column?: Column): boolean[] | undefined =>
  column?.cells.map((cell) => spamFlagOf(cell) as boolean);

function hasHeader([first = [], ...rest]: string[][], testSize: number): boolean {
  const isOdd = (cell: string, at: number): boolean =>
    !isNumber(cell) &&
    [isNumber, isLabel].some((is) => !is(cell) && rest.every((row) => is(row[at] ?? "")));
  if (first.some(isOdd)) return true;
  // pandas numbers the columns that have no names.
  const numbered = first[0] === "" ? first.slice(1) : first;
  if (!numbered.every((cell, at) => cell === String(at))) return false;
  return first[0] === "" || first.length > 2 || rest.length === testSize;
}

function columnsIn(table: Cells, testSize: number): Column[] {
  const isHeaded = !table.names && table.rows.length > 1 && hasHeader(table.rows, testSize);
  const names = isHeaded ? table.rows.shift() : table.names;
  return (table.rows[0] ?? []).map((_, at) => ({
    name: names?.[at]?.trim().toLowerCase() ?? "",
    cells: table.rows.map((row) => row[at] ?? ""),
  }));
}

function wordResults(columns: Column[]): WordResults | undefined {
  const [words, first, second] = columns;
  if (!words || !first || !second || columns.length > 3) return undefined;
  const pair = HAM.test(first.name) && !HAM.test(second.name) ? [second, first] : [first, second];
  if (!pair.every(({ cells }) => cells.every((cell) => isNumber(cell) && numberIn(cell) >= 0)))
    return undefined;
  const isShared = (cell: string, at: number): boolean =>
    Math.abs(numberIn(cell) + numberIn(second.cells[at] as string) - 1) < 1e-3;
  const couldBePredictions =
    pair.some(holdsLabels) || holdsLabels(words) || first.cells.every(isShared);
  if (couldBePredictions && !/word|token/.test(words.name)) return undefined;
  const numbers = words.cells.flatMap((_, at) => pair.map(({ cells }) => cells[at] as string));
  return { stage: numbers.every(isWhole) ? "counts" : "word_probs", words: words.cells, numbers };
}

function predictions(columns: Column[], index?: Column): Predictions | undefined {
  const chances = columns.filter(
    (column) => holdsChances(column) && (PROBABILITY.test(column.name) || !holdsLabels(column)),
  );
  // predict_proba gives ham, then spam.
  const chance = chances.findLast(({ name }) => !HAM.test(name)) ?? chances[0];
  const labels = columns.filter((column) => !chances.includes(column) && holdsLabels(column));
  const named = labels.find(({ name }) => PREDICTED.test(name));
  let predicted = named ?? labels.findLast(({ name }) => !ACTUAL.test(name));
  // A lone column of labels that its probabilities contradict is y_test.
  const follows = (flag: boolean, at: number): boolean =>
    !((numberIn(chance?.cells[at] ?? "") - 0.5) * (flag ? 1 : -1) < 0);
  if (!named && labels.length === 1 && !flagsOf(predicted)?.every(follows)) predicted = undefined;
  const found = predicted ?? chance;
  if (!found) return undefined;
  const texts = columns.find((column) => !holdsLabels(column) && !holdsNumbers(column));
  // A wide table of numbers holds features.
  const isUnnamed = columns.length <= 5 && columns.every(({ name }) => /^\d*$/.test(name));
  const isScored = chance && labels.length > 0 && /prob/.test(chance.name);
  const rows = index?.cells.map(Number);
  return {
    stage: "predictions",
    size: found.cells.length,
    predicted: flagsOf(predicted),
    probabilities: chance?.cells,
    actual: flagsOf(labels.find((column) => column !== predicted)),
    texts: texts?.cells,
    // An index that only counts the lines says nothing about the data set.
    rows: rows?.every((row, at) => row === (rows[0] as number) + at && row <= at + 1)
      ? undefined
      : rows,
    isEvident: Boolean(named || isScored || (isUnnamed && labels.length + chances.length > 1)),
  };
}

/** `testSize` tells pandas' header "0" from a first label. */
export function resultsIn(table: Cells, testSize = 0): Results | undefined {
  const columns = columnsIn(table, testSize);
  const indexes = columns.filter(
    ({ name, cells }, at) =>
      (name ? INDEX.test(name) : at === 0) &&
      cells.every(isWhole) &&
      new Set(cells).size === cells.length,
  );
  const rest = columns.filter((column) => !indexes.includes(column));
  return wordResults(rest) ?? predictions(rest, indexes.at(-1));
}

export async function textIn(file: Blob): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // What Python's open() writes on Windows.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

const TOP_BYTES = 1 << 14;
const MOST_FILES = 20;
const TOP_ROWS = 200;
const MOST_JSON_BYTES = 1 << 22;

async function looksLikeResults(file: File): Promise<boolean> {
  if (!/\.(csv|tsv|txt|jsonl?)$/i.test(file.name)) return false;
  const top = await file.slice(0, TOP_BYTES).text();
  const isWanted = file.size <= (isJson(top) ? MOST_JSON_BYTES : TOP_BYTES);
  const table = tableIn(isWanted ? await file.text() : top);
  // The last row of a top is cut short.
  const found = resultsIn({ ...table, rows: table.rows.slice(0, isWanted ? TOP_ROWS : -1) });
  if (found?.stage === "predictions") return found.isEvident;
  return found?.words.every((word) => !word.includes(" ")) ?? false;
}

/** Of files that were given as data, the place of one that is a classifier's output, or -1. */
export async function resultsAmong(files: File[]): Promise<number> {
  if (files.length > MOST_FILES) return -1;
  // The readers have the words for a file that cannot be read.
  const looks = files.map((file) => looksLikeResults(file).catch(() => false));
  return (await Promise.all(looks)).indexOf(true);
}
