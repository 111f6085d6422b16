import type { Content } from "../contents.ts";
import type { ReadOptions } from "../reading.ts";
import { isColumnName } from "./column-names.ts";
import { delimitedGrid } from "./delimited.ts";
import { jsonGrid } from "./json.ts";
import { type Table, tableOf } from "./table.ts";

export type Tabular = Extract<Content, { kind: "text" | "sheet" }>;

export function openTable(content: Tabular, { text = [], label }: ReadOptions): Table {
  const chosenNames = [...text, label ?? ""].filter((name) => !/^\d*$/.test(name));
  if (content.kind === "sheet") return tableOf(content.grid, chosenNames);
  const { name } = content.source;
  const json = /^\s*[[{]/.test(content.text) ? jsonGrid(name, content.text) : undefined;
  return tableOf(json ?? delimitedGrid(name, content.text), chosenNames);
}

/** A name that promises a table. Other text may be prose that only looks like one. */
export function isSurelyTable(content: Tabular, table?: Table): boolean {
  if (content.kind === "sheet" || /\.(csv|tsv|(nd)?jsonl?)$/i.test(content.source.name))
    return true;
  return Boolean(table?.hasHeader || table?.header?.some(isColumnName));
}
