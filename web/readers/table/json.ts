// Turns JSON, in the shapes that people and pandas write it, and JSON Lines into a table.

import { SpamlabError } from "../../engine/errors.ts";
import { labelOfWord, normalized } from "../label-words.ts";
import { type Grid, gridOf } from "./grid.ts";

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container =>
  typeof value === "object" && value !== null;

function cellOf(value: unknown): string {
  if (Array.isArray(value) && value.length === 1) return cellOf(value[0]);
  return isContainer(value) ? JSON.stringify(value) : String(value ?? "");
}

/** Nested objects give columns such as "user.name". */
function fieldsOf(record: unknown, prefix = ""): [string, string][] {
  if (!isContainer(record)) return [["text", cellOf(record)]];
  return Object.entries(record).flatMap(([key, value]) =>
    isContainer(value) && !Array.isArray(value) && !prefix
      ? fieldsOf(value, `${key}.`)
      : [[prefix + key, cellOf(value)]],
  );
}

function gridOfRecords(format: string, records: unknown[]): Grid {
  if (records.every(Array.isArray))
    return gridOf(
      format,
      records.map((row) => row.map(cellOf)),
    );
  const names: string[] = [];
  const columns = new Map<string, number>();
  const rows = records.map((record) => {
    const row: string[] = [];
    for (const [name, cell] of fieldsOf(record)) {
      const key = name.toLowerCase();
      if (!columns.has(key)) columns.set(key, names.push(name) - 1);
      row[columns.get(key) as number] = cell;
    }
    return Array.from(row, (cell) => cell ?? "");
  });
  return { ...gridOf(format, [names, ...rows], 0), hasHeader: true };
}

function recordsOf(json: unknown): unknown[] {
  if (Array.isArray(json)) return json;
  if (!isContainer(json)) return [];
  const { columns, data } = json;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray))
    return [columns, ...data];

  const parts = Object.entries(json).filter((entry): entry is [string, Container] =>
    isContainer(entry[1]),
  );
  const lists = parts.map(([, part]) => part).filter((part) => Array.isArray(part)) as unknown[][];
  if (lists.length > 0 && parts.every(([key]) => labelOfWord(normalized(key)))) {
    return parts.flatMap(([label, part]) =>
      Object.values(part).map((item) => ({
        ...(isContainer(item) ? item : { text: item }),
        label,
      })),
    );
  }
  const tables = lists.filter((list) => list.some(isContainer));
  if (tables.length > 0) {
    // Such as train and test lists, but not a short list of settings beside the messages.
    const shape = (list: unknown[]): string =>
      Object.keys(list.find(isContainer) ?? {})
        .sort()
        .join();
    const longest = tables.reduce((a, b) => (b.length > a.length ? b : a));
    return tables.filter((list) => shape(list) === shape(longest)).flat();
  }
  const [first] = parts;
  if (!first) return [json];
  if (parts.length === 1 && Object.values(first[1]).some(isContainer)) return recordsOf(first[1]);
  const keys = Object.keys(first[1]);
  const isByColumn = keys.every((key) => /^\d+$/.test(key));
  if (!isByColumn) return parts.map(([, record]) => record);
  return keys.map((key) => Object.fromEntries(parts.map(([name, column]) => [name, column[key]])));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return error;
  }
}

/** Gives nothing for text that only happens to start with a bracket. */
export function jsonGrid(name: string, text: string): Grid | undefined {
  const whole = parsed(text);
  if (!(whole instanceof Error)) return gridOfRecords("JSON", recordsOf(whole));

  const lines = text.split(/\r\n|\r|\n/);
  const top = lines
    .filter((line) => line.trim())
    .slice(0, 20)
    .map(parsed);
  if (top.filter((line) => isContainer(line) && !(line instanceof Error)).length > top.length / 2) {
    const isArrays = top.some(Array.isArray);
    // A broken line becomes a row with no label, which is then skipped and counted.
    const records = lines.map((line) => {
      const record = line.trim() ? parsed(line.replace(/,\s*$/, "")) : undefined;
      if (record instanceof Error) return isArrays ? [line] : { "(not JSON)": line };
      return record ?? (isArrays ? [] : {});
    });
    return gridOfRecords("JSON Lines", records);
  }
  if (/\.(nd)?jsonl?$/i.test(name))
    throw new SpamlabError(`${name} is not valid JSON: ${whole.message}`);
  return undefined;
}
