// A table, as an entry of the plan.

import type { Label } from "../../engine/messages.ts";
import type { Tabular } from "../contents.ts";
import { isMissing, LONGEST_LABEL, normalized, truthOf } from "../label-words.ts";
import { type Answer, type Meaning, type Question, type TableLayout, WHOLE } from "../plan.ts";
import { listed } from "../summary.ts";
import { type Inspected, SHOWN_CHARACTERS, type Sheet, Tally } from "../tally.ts";
import { type Grid, isFilled } from "./grid.ts";
import { type LabelColumn, meaningsOfValues } from "./label-column.ts";
import { rejoined, type Table, visitData } from "./table.ts";
import { textColumns } from "./text-columns.ts";

const MOST_VALUES = 200;
const SHOWN_ROWS = 5;

export interface FoundTable {
  content: Tabular;
  table: Table;
  candidates: LabelColumn[];
}

/** Subject and body are read together. */
function textOfRow(row: string[], columns: number[]): string {
  if (columns.length === 1) return row[columns[0] as number] ?? "";
  return columns
    .map((column) => row[column] ?? "")
    .filter((cell) => cell.trim())
    .join("\n");
}

interface Scan extends Pick<TableLayout, "spills" | "standard"> {
  tally: Tally;
}

function scan(table: Table, text: number[], label: number | undefined): Scan {
  const { names, grid } = table;
  const tally = new Tally(grid.text);
  const byCell = new Map<string, number>();
  const groupOf = (cell: string): number | undefined => {
    if (label === undefined) return tally.groupCalled(WHOLE);
    if (isMissing(cell) || cell.length > LONGEST_LABEL) return undefined;
    const value = normalized(cell);
    if (tally.groups.length >= MOST_VALUES && !tally.groups.some((group) => group.value === value))
      return undefined;
    const index = tally.groupCalled(value);
    const group = tally.groups[index];
    if (group) group.spellings = [...(group.spellings ?? []), cell];
    byCell.set(cell, index);
    return index;
  };
  const last = text.at(-1) as number;
  const isName = (row: string[], column: number): boolean =>
    (row[column]?.length ?? 0) <= (names[column]?.length ?? -3) + 2 &&
    row[column]?.trim().toLowerCase() === names[column]?.trim().toLowerCase();
  const mayBeSpilt = names.length > 0 && !names[last + 1]?.trim() && label !== last + 1;

  let [spills, firstNumber, isRejoined, at] = [0, 0, false, -1];
  const isStandard = visitData(table, (cells, number, source) => {
    firstNumber ||= number;
    at++;
    const row = rejoined(cells, source, table, last);
    isRejoined ||= row !== cells;
    if (mayBeSpilt && row[last + 1]) spills++;
    const message = textOfRow(row, text);
    const cell = row[label ?? -1] ?? "";
    let reason: string | undefined;
    if (message.trim() === "") reason = isFilled(row) ? "no text" : undefined;
    else if (isName(row, last) && isName(row, label ?? 0)) reason = "a repeat of the header";
    else {
      const group = byCell.get(cell) ?? groupOf(cell);
      if (group !== undefined) tally.add(message, group, at, source?.placeOf(message));
      else reason = isMissing(cell) ? "no label" : "something other than a label";
    }
    if (reason) tally.skip(reason, `row ${number}`);
  });
  const standard = grid.standard && { ...grid.standard, rowsAbove: firstNumber - 1 };
  return { tally, spills, standard: isStandard && !isRejoined ? standard : undefined };
}

/** An answer about meanings must not cost another pass over a large table. */
const lastScans = new WeakMap<Grid, { key: string; scanned: Scan }>();

function scanOnce(table: Table, text: number[], label: number | undefined): Scan {
  const key = JSON.stringify([table.header, text, label]);
  const last = lastScans.get(table.grid);
  const scanned = last?.key === key ? last.scanned : scan(table, text, label);
  lastScans.set(table.grid, { key, scanned });
  return scanned;
}

function sheetOf(table: Table, text: number[]): Sheet {
  const { names, columns } = table;
  const last = text.at(-1) as number;
  const numbers: number[] = [];
  const sheet: Sheet = { header: [], textColumns: text, rows: [], messages: [], numbers };
  let width = columns.length;
  visitData(table, (cells, number, source) => {
    const row = rejoined(cells, source, table, last);
    // Only prose puts a space after its commas. Other cells come back apart, as they came.
    const kept = cells[last + 1]?.startsWith(" ") ? row : cells;
    const message = textOfRow(row, text);
    width = Math.max(width, kept.findLastIndex(Boolean) + 1);
    // A copy drops the spare room that the parser's array has.
    sheet.rows.push(kept.slice());
    numbers.push(number);
    sheet.messages.push(message.trim() ? message : undefined);
  });
  // Empty lines after a table are not rows of it.
  while (width > 1 && sheet.rows.at(-1)?.length === 1 && !isFilled(sheet.rows.at(-1) ?? [])) {
    sheet.rows.pop();
    sheet.messages.pop();
    numbers.pop();
  }
  sheet.header = Array.from({ length: width }, (_, at) => names[at] ?? `column ${at + 1}`);
  if (width === 1 && names.length === 0) sheet.header = ["text"];
  return sheet;
}

/**
 * `whole` is what the table's name says. Where that is sure too, or no labels are needed, a column
 * that only might hold them is left alone.
 */
export function tableEntry(
  { content, table, candidates }: FoundTable,
  answer: Answer,
  whole: { meaning?: Meaning; isEnough: boolean },
): Inspected {
  const { columns, header, start, grid } = table;
  const named = (some: number[]): string => listed(some.map((at) => columns[at] as string));
  const [best] = candidates;
  const rivals = whole.isEnough && !best?.isSure ? [] : candidates.map(({ column }) => column);
  const found = rivals.length === 1 ? rivals[0] : undefined;
  const label = answer.label === undefined ? found : (answer.label ?? undefined);
  const chosen = answer.text
    ? { text: answer.text, rivals: [] }
    : textColumns(table, label ?? rivals[0]);
  const { text } = chosen;

  let question: Question | undefined;
  if (table.sample.length === 0)
    question = { about: "text", text: "it is empty: it has no rows of data" };
  else if ("problem" in chosen) question = { about: "text", text: chosen.problem };
  else if (chosen.rivals.length > 0) {
    const all = named([...new Set([...text, ...chosen.rivals])]);
    question = { about: "text", text: `it is not plain which of ${all} hold the messages` };
  } else if (answer.label === undefined && rivals.length > 1)
    question = { about: "label", text: `several columns could hold the labels: ${named(rivals)}` };

  const { tally, ...facts } =
    text.length > 0 ? scanOnce(table, text, label) : { tally: new Tally(), spills: 0 };
  const isLabel = answer.label !== undefined || Boolean(best?.isSure || best?.isNamed);
  const meanings =
    label === undefined
      ? [question?.about === "label" ? undefined : whole.meaning]
      : meaningsOfValues(tally.groups, columns[label] as string, isLabel);
  const presumed = new Map<string, Label>();
  for (const [at, { value }] of tally.groups.entries()) {
    const meaning = meanings[at];
    if (truthOf(value) !== undefined && meaning && meaning !== "skip") presumed.set(value, meaning);
  }
  const top = grid.top
    .slice(0, start + SHOWN_ROWS)
    .map((row) => row.map((cell) => cell.slice(0, SHOWN_CHARACTERS)));
  return {
    entry: {
      name: content.source.name,
      format: grid.format,
      encoding: content.encoding,
      table: { columns, top, header, start, text, label, ...facts },
      groups: tally.groups.map((group, at) => ({ ...group, meaning: meanings[at] })),
      skips: tally.skips,
      question,
    },
    tally,
    presumed: presumed.size > 0 ? presumed : undefined,
    sheet: () => sheetOf(table, text),
  };
}
