// Users' files, as messages to classify. Every row comes back with its verdict.

import { SpamlabError } from "../engine/errors.ts";
import type { Message } from "../engine/messages.ts";
import type { Model } from "../engine/model.ts";
import { contentsOf } from "./contents.ts";
import type { Cell } from "./csv-export.ts";
import { checkLimit, LIMITS } from "./limits.ts";
import type { ReadOptions } from "./reading.ts";
import type { Source } from "./source.ts";
import { columnCalled, holdsLabels, labelColumns, textColumns } from "./table/columns.ts";
import { linesOf } from "./table/grid.ts";
import { isSurelyTable, openTable, type Tabular } from "./table/open.ts";
import { textOfRow } from "./table/read.ts";
import { mended } from "./table/table.ts";

/** Rows with the same columns. A row that has no message has no verdict. */
interface Part {
  columns: string[];
  textColumns: number[];
  rows: string[][];
  messages: (Message | undefined)[];
}

function partOf(content: Tabular, options: ReadOptions): Part {
  const { name, isIncidental } = content.source;
  const table = openTable(content, options);
  const [label] = table.columns.length > 1 ? labelColumns(table) : [];
  const isTable =
    options.text ||
    isSurelyTable(content, table) ||
    table.separator === "\t" ||
    (label !== undefined && holdsLabels(table, label, false));
  if (content.kind === "text" && !isTable) {
    if (isIncidental)
      return { columns: ["file"], textColumns: [0], rows: [[name]], messages: [content.text] };
    const messages = linesOf(name, content.text).filter((line) => line.trim());
    return { columns: ["text"], textColumns: [0], rows: messages.map((line) => [line]), messages };
  }
  try {
    if (table.top.length === 0) throw new SpamlabError("it is empty: it has no rows of data.");
    const chosen = options.text?.map((column) => columnCalled(table, column)) ?? textColumns(table);
    const rows: string[][] = [];
    // A copy drops the spare room that the parser's array has.
    table.visit((row) => rows.push(mended(row, table, chosen.at(-1) as number).slice()));
    const messages = rows
      .map((row) => textOfRow(row, chosen))
      .map((text) => (text.trim() ? text : undefined));
    const columns = table.header || table.columns.length > 1 ? table.columns : ["text"];
    return { columns, textColumns: chosen, rows, messages };
  } catch (error) {
    throw new SpamlabError(`${name}: ${(error as Error).message}`);
  }
}

export async function readUnlabelled(
  sources: Source[],
  options: ReadOptions = {},
): Promise<Part[]> {
  const parts: Part[] = [];
  let characters = 0;
  for await (const content of contentsOf(sources, options)) {
    if (content.kind === "ignored") continue;
    if (content.kind === "text" || content.kind === "sheet") {
      parts.push(partOf(content, options));
      continue;
    }
    const { from = "", subject = "", message } = content.kind === "mail" ? content.mail : {};
    characters += message?.text.length ?? 0;
    checkLimit(LIMITS.text, characters, "The data");
    const row = [content.source.name, String(content.position ?? 1), from, subject];
    parts.push({
      columns: ["file", "number", "from", "subject"],
      textColumns: [0, 2, 3],
      rows: [row],
      messages: [message],
    });
  }
  if (!parts.some((part) => part.messages.some(Boolean)))
    throw new SpamlabError("There are no messages to classify.");
  return parts;
}

/** A negative number in another column must stay a number, so it escapes the formula guard. */
const keepingNumbers = (cell: string): Cell =>
  cell.startsWith("-") && /^-\d{1,15}([.]\d+)?(e[+-]?\d+)?$/i.test(cell) ? Number(cell) : cell;

export function* classifiedRows(parts: Part[], model: Model): Generator<Cell[]> {
  // Files may differ in their columns, and one file may use a name twice.
  const keysOf = (columns: string[]): string[] =>
    columns.map((name, at) => (columns.indexOf(name) === at ? name : `${name} ${at + 1}`));
  const columns = [...new Set(parts.flatMap((part) => keysOf(part.columns)))];
  yield [...columns, "prediction", "probability"];
  for (const part of parts) {
    const probabilities = model.probabilities(part.messages.map((message) => message ?? ""));
    const labels = model.labelsFor(probabilities);
    const keys = keysOf(part.columns);
    const places = columns.map((name) => keys.indexOf(name));
    for (const [at, row] of part.rows.entries()) {
      const cells = places.map((place) =>
        part.textColumns.includes(place) ? (row[place] ?? "") : keepingNumbers(row[place] ?? ""),
      );
      yield part.messages[at] === undefined
        ? [...cells, "", ""]
        : [...cells, labels[at] as string, probabilities[at] as number];
    }
  }
}
