// Finds the columns that hold the messages, from their contents as well as their names.

import { isMissing } from "../label-words.ts";
import { namesBody, namesDetail, namesSubject } from "./column-names.ts";
import { kindOf } from "./header.ts";
import type { Table } from "./table.ts";

const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|\S*\p{L}\S*/gu;
const PATH = /^[\w.~-]*([/\\][\w.~-]+)+$|^[\w.-]+\.(eml|txt|html?)$/;
/** Past this share of rows, words after the text are too many to leave unread without asking. */
const MOST_SPILLS = 0.05;

export type TextColumns = { text: number[]; rivals: number[] } | { text: []; problem: string };

export function textColumns(table: Table, label?: number): TextColumns {
  const { columns, names } = table;
  const sample = table.sample.slice(0, Math.max(20, 2000 / columns.length));
  const cellsOf = (column: number): string[] =>
    sample.map((row) => row[column]?.slice(0, 300).trim() ?? "").filter((cell) => !isMissing(cell));
  const isPaths = columns.map((_, column) => {
    const cells = cellsOf(column);
    return cells.filter((cell) => PATH.test(cell) && /\p{L}/u.test(cell)).length > cells.length / 2;
  });
  const words = columns.map((_, column) => {
    if (column === label || isPaths[column]) return 0;
    const prose = cellsOf(column).filter((cell) => !kindOf(cell) && !/^[[{].*[\]}]$/s.test(cell));
    return prose.reduce((sum, cell) => sum + (cell.match(WORD)?.length ?? 0), 0) / sample.length;
  });
  const scores = columns.map(
    (name, column) =>
      (words[column] as number) * (namesBody(name) ? 5 : namesDetail(name) ? 0.1 : 1),
  );
  const subject = columns.findIndex((name, column) => namesSubject(name) && words[column]);
  const ranked = [...columns.keys()]
    .filter((column) => words[column] && column !== subject)
    .sort((a, b) => (scores[b] as number) - (scores[a] as number));
  const scoreOf = (column = -1): number => scores[column] ?? 0;
  const isBody = (column = -1): boolean => namesBody(columns[column] ?? "");
  const body = isBody(ranked[0]) || scoreOf(ranked[0]) > scoreOf(subject) ? ranked[0] : undefined;
  const text = [subject, body ?? -1].filter((column) => column >= 0);

  // A table of word counts often has one column of names, such as "Email 17".
  const isMostlyNumbers = words.filter((count) => count === 0).length >= 10;
  const least = isBody(body) ? 0 : isMostlyNumbers ? 2 : 0.3;
  if (!text.some((column) => (words[column] as number) > least)) {
    const problem = isPaths.includes(true)
      ? "it is an index of files, not messages. Put those files in folders named spam and ham"
      : "no column holds message text. spamlab needs the messages themselves, not numbers made from them";
    return { text: [], problem };
  }
  if (body === undefined) return { text, rivals: [] };
  const spills = (column: number): boolean =>
    column === body + 1 &&
    !names[column]?.trim() &&
    cellsOf(column).length > MOST_SPILLS * sample.length &&
    (cellsOf(column).length < sample.length || sample.some((row) => row[column]?.startsWith(" ")));
  const isClose = (column: number): boolean =>
    scoreOf(column) > scoreOf(body) / 2 && (words[column] as number) > 1;
  const rivals = ranked
    .slice(1)
    .filter((column) => isClose(column) || spills(column) || (isBody(column) && !isBody(body)));
  // A sender's name is no message, even where nothing else has words.
  return { text, rivals: namesDetail(columns[body] as string) && !rivals.length ? [body] : rivals };
}
