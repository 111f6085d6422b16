// A table's rows, as labelled messages.

import { SpamlabError } from "../../engine/errors.ts";
import type { Label } from "../../engine/messages.ts";
import type { Collector } from "../collector.ts";
import { isMissing, normalized } from "../label-words.ts";
import { type ReadOptions, TableQuestion, type TableView } from "../reading.ts";
import { columnCalled, labelColumns, listed, textColumns } from "./columns.ts";
import { type LabelValue, LabelValues } from "./label-values.ts";
import { mended, type Table } from "./table.ts";

const PREVIEW_ROWS = 5;
const PREVIEW_COLUMNS = 50;
const PREVIEW_CHARACTERS = 160;

export function viewOf(name: string, table: Table, encoding?: string): TableView {
  const preview = table.rows
    .slice(0, PREVIEW_ROWS)
    .map((row) => row.slice(0, PREVIEW_COLUMNS).map((cell) => cell.slice(0, PREVIEW_CHARACTERS)));
  const { format, titleRows, standard } = table;
  return {
    name,
    format,
    encoding,
    titleRows,
    standard: standard && { ...standard, rowsAbove: (table.numbers[0] ?? 1) - 1 },
    columns: table.columns.slice(0, PREVIEW_COLUMNS),
    preview,
    text: [],
    values: [],
  };
}

/** Subject and body are read together. */
export function textOfRow(row: string[], columns: number[]): string {
  if (columns.length === 1) return row[columns[0] as number] ?? "";
  return columns
    .map((column) => row[column] ?? "")
    .filter((cell) => cell.trim())
    .join("\n");
}

/** Fills in the view's columns. It has no label column if the table seems to have none. */
export function chooseColumns(table: Table, view: TableView, options: ReadOptions): void {
  if (table.rows.length === 0) throw new SpamlabError("it is empty: it has no rows of data.");
  const chosenText = options.text?.map((name) => columnCalled(table, name));
  const candidates =
    options.label === undefined
      ? labelColumns(table, chosenText)
      : [columnCalled(table, options.label)];
  view.label = table.columns.length > 1 ? candidates[0] : undefined;
  view.text = chosenText ?? textColumns(table, view.label);
  const rivals = candidates.filter((column) =>
    table.sample.some((row) => row[column] !== row[view.label as number]),
  );
  if (rivals.length > 0 && view.label !== undefined) {
    const names = [view.label, ...rivals].map((column) => table.columns[column] as string);
    view.label = undefined;
    throw new TableQuestion(
      `several columns could hold the labels: ${listed(names)}.`,
      "label",
      view,
    );
  }
}

function describe({ value, count, example }: LabelValue): string {
  return `\n  ${JSON.stringify(value)} (${count} rows), such as: ${JSON.stringify(example.slice(0, 70))}`;
}

/** `whole` labels every row, where the file's name or the user gave one label to them all. */
export function readRows(
  table: Table,
  view: TableView,
  options: ReadOptions,
  into: Collector,
  whole?: Label,
): void {
  const { header, rows, numbers } = table;
  const labelColumn = view.label ?? -1;
  const lastText = view.text.at(-1) as number;
  const headerLabel = header && normalized(header[labelColumn] ?? "");
  const headerText = header && normalized(header[lastText] ?? "");
  const values = new LabelValues();

  // What a value means depends on all the others, so they are counted first.
  const found = rows.map((cells, at): LabelValue | string | undefined => {
    const row = mended(cells, table, lastText);
    if (row !== cells) view.standard = undefined;
    rows[at] = row;
    const cell = row[labelColumn] ?? "";
    const text = textOfRow(row, view.text);
    const body = row[lastText] ?? "";
    if (
      header &&
      body.length < 60 &&
      normalized(body) === headerText &&
      normalized(cell) === headerLabel
    ) {
      return "it repeats the header";
    }
    if (text.trim() === "") return "it has no text";
    if (whole) return undefined;
    return (
      values.count(cell, text) ??
      (isMissing(cell) ? "it has no label" : `${listed([cell])} is not a label`)
    );
  });

  const classes = values.decide(table.columns[labelColumn] ?? "", options.spam);
  view.values = classes
    .slice(0, 30)
    .map((entry) => ({ ...entry, example: entry.example.slice(0, PREVIEW_CHARACTERS) }));
  if (classes.some(({ label }) => !label)) {
    const question = `it is not plain which values of ${listed([table.columns[labelColumn] ?? ""])} mean spam.`;
    throw new TableQuestion(question + view.values.map(describe).join(""), "spam", view);
  }

  for (let at = 0; at < rows.length; at++) {
    const value = found[at];
    const label = typeof value === "object" ? value.label : value === undefined ? whole : undefined;
    if (label) into.add(textOfRow(rows[at] as string[], view.text), label);
    else {
      const reason =
        typeof value === "object" ? `${listed([value.value])} is not a label` : (value as string);
      into.skip(`${view.name}, row ${numbers[at]}`, reason);
    }
  }
  into.tables.push(view);
}
