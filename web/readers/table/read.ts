// A table's rows, as labelled messages.

import { SpamlabError } from "../../engine/errors.ts";
import type { Label } from "../../engine/messages.ts";
import type { Collector } from "../collector.ts";
import { isMissing } from "../label-words.ts";
import { type ReadOptions, TableQuestion, type TableView } from "../reading.ts";
import { columnCalled, labelColumns, listed, textColumns } from "./columns.ts";
import { type LabelValue, LabelValues } from "./label-values.ts";
import { mended, type Table } from "./table.ts";

const PREVIEW_ROWS = 5;
const PREVIEW_COLUMNS = 50;
const PREVIEW_CHARACTERS = 160;

export function viewOf(name: string, table: Table, encoding?: string): TableView {
  const preview = table.top
    .slice(0, PREVIEW_ROWS)
    .map((row) => row.slice(0, PREVIEW_COLUMNS).map((cell) => cell.slice(0, PREVIEW_CHARACTERS)));
  const { format, titleRows } = table;
  return {
    name,
    format,
    encoding,
    titleRows,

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
  if (table.top.length === 0) throw new SpamlabError("it is empty: it has no rows of data.");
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
  const labelColumn = view.label ?? -1;
  const lastText = view.text.at(-1) as number;
  const [headerLabel, headerText] = [labelColumn, lastText].map((column) =>
    table.header?.[column]?.trim().toLowerCase(),
  );
  const repeatsHeader = (row: string[]): boolean =>
    (row[lastText]?.length ?? 0) <= (headerText?.length ?? -3) + 2 &&
    row[lastText]?.trim().toLowerCase() === headerText &&
    row[labelColumn]?.trim().toLowerCase() === headerLabel;

  const values = new LabelValues(table.columns[labelColumn] ?? "", options.spam);
  const undo = into.checkpoint();
  let firstNumber: number | undefined;
  let isMended = false;
  const isStandard = table.visit((cells, number) => {
    firstNumber ??= number;
    const row = mended(cells, table, lastText);
    isMended ||= row !== cells;
    const cell = row[labelColumn] ?? "";
    const text = textOfRow(row, view.text);
    let reason = repeatsHeader(row)
      ? "it repeats the header"
      : text.trim() === "" && "it has no text";
    if (!reason) {
      const label = whole ?? values.count(cell, text)?.label;
      if (label) into.add(text, label);
      else reason = isMissing(cell) ? "it has no label" : `${listed([cell])} is not a label`;
    }
    if (reason) into.skip(`${view.name}, row ${number}`, reason);
  });
  if (isStandard && !isMended && table.standard)
    view.standard = { ...table.standard, rowsAbove: (firstNumber ?? 1) - 1 };

  const classes = values.classes();
  view.values = classes
    .slice(0, 30)
    .map((entry) => ({ ...entry, example: entry.example.slice(0, PREVIEW_CHARACTERS) }));
  if (classes.some(({ label }) => !label)) {
    undo();
    const question = `it is not plain which values of ${listed([table.columns[labelColumn] ?? ""])} mean spam.`;
    throw new TableQuestion(question + view.values.map(describe).join(""), "spam", view);
  }

  into.tables.push(view);
}
