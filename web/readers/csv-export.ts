// Writes the tables that users download.

import Papa from "papaparse";
import type { Evaluation } from "../engine/evaluation.ts";
import { type MessageList, textOf } from "../engine/messages.ts";
import type { WordProbs } from "../engine/word-probs.ts";

/** A number as the user wrote it, such as -007, which needs no formula guard. */
export type Numeral = { numeral: string };

export type Cell = string | number | Numeral;

const ROWS_PER_CHUNK = 5000;
const FORMULA_START = /^[=+\-@\t\r]/;

function guarded(cell: Cell): string | number {
  if (typeof cell === "object") return cell.numeral;
  return typeof cell === "string" && FORMULA_START.test(cell) ? `'${cell}` : cell;
}

/** CSV that Excel opens as UTF-8, with no text cell that it would run as a formula. */
export function* csvChunks(rows: Iterable<readonly Cell[]>): Generator<string> {
  const write = (chunk: (readonly Cell[])[]): string => `${Papa.unparse(chunk)}\r\n`;
  yield Papa.BYTE_ORDER_MARK;
  let chunk: (readonly Cell[])[] = [];
  for (const row of rows) {
    if (chunk.push(row.map(guarded)) < ROWS_PER_CHUNK) continue;
    yield write(chunk);
    chunk = [];
  }
  if (chunk.length > 0) yield write(chunk);
}

export function csvBlob(rows: Iterable<readonly Cell[]>): Blob {
  return new Blob([...csvChunks(rows)], { type: "text/csv" });
}

export function* predictionRows(messages: MessageList, evaluation: Evaluation): Generator<Cell[]> {
  yield ["text", "y_test", "y_pred", "probability"];
  const actual = evaluation.actual();
  const predicted = evaluation.predicted();
  for (const [at, row] of evaluation.rows.entries()) {
    const text = textOf(messages.at(row));
    yield [text, actual[at], predicted[at], evaluation.probabilities[at]] as Cell[];
  }
}

export function* wordProbsRows(wordProbs: WordProbs): Generator<readonly Cell[]> {
  yield ["word", "p_word_given_spam", "p_word_given_non_spam"];
  yield* wordProbs;
}
