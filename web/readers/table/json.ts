// Turns JSON, in the shapes that people and pandas write it, and JSON Lines into a table.

import { SpamlabError } from "../../engine/errors.ts";
import { labelOfWord, normalized } from "../label-words.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { type Grid, gridOf, linesOf } from "./grid.ts";

type Entry = [key: string, value: unknown];
type Fields = [name: string, cell: string][];

/** Half a character, which no text starts with. It marks digits that must stay as they are. */
const MARK = "\udfff";
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.eE+-]*|[[\]{}]/g;
const FENCED = /^\s*(?:`{3,}|~{3,})[\w ]*[\r\n]+(?=\s*[[{])/;
const PLAINLY_JSON = /^\s*(\[\s*)*(\{\s*(["'])[^\n]{0,200}?\3\s*:|\[\s*("[^"\n]*"|-?\d+)\s*,\s*")/;

/**
 * JSON.parse rounds numbers, drops repeated keys and sorts keys that are digits, so those are
 * rewritten for it. Lossless parsers in JavaScript take many times its memory.
 */
function parsed(name: string, text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return error;
  }
  const open: (Map<string, number> | undefined)[] = [];
  let exact = "";
  let copied = 0;
  for (const { 0: token, 1: quoted, 2: colon, index } of text.matchAll(TOKEN)) {
    let kept = token;
    if (quoted) {
      if (!colon) continue;
      const seen = open.at(-1) as Map<string, number>;
      const key: string = quoted.includes("\\") ? JSON.parse(quoted) : quoted.slice(1, -1);
      const count = (seen.get(key) ?? 0) + 1;
      seen.set(key, count);
      if (count > 1) kept = `${JSON.stringify(`${key} (${count})`)}:`;
      else if (/^\d+$/.test(key)) kept = `"${MARK}${key}":`;
    } else if (token === "{" || token === "[") {
      checkLimit(LIMITS.jsonDepth, open.push(token === "{" ? new Map() : undefined), name);
    } else if (token === "}" || token === "]") open.pop();
    else if (String(Number(token)) !== token) kept = `"${MARK}${token}"`;
    if (kept === token) continue;
    exact += text.slice(copied, index) + kept;
    copied = index + token.length;
  }
  return copied ? JSON.parse(exact + text.slice(copied)) : value;
}

const isContainer = (value: unknown): value is object =>
  typeof value === "object" && value !== null;
const unmarked = (text: string): string => (text[0] === MARK ? text.slice(1) : text);
const entriesOf = (value: unknown): Entry[] =>
  Object.entries(value as object).map(([key, part]) => [unmarked(key), part]);
const valuesOf = (value: unknown): unknown[] => Object.values(value as object);

function cellOf(value: unknown): string {
  if (Array.isArray(value) && value.length === 1) return cellOf(value[0]);
  if (!isContainer(value)) return unmarked(String(value ?? ""));
  return JSON.stringify(value).replace(/"\\udfff([^"]*)"(:?)/g, (_, digits, colon) =>
    colon ? `"${digits}":` : digits,
  );
}

/** Nested objects give columns such as "user.name". */
function fieldsOf(record: unknown, prefix = ""): Fields {
  if (!isContainer(record)) return record === undefined ? [] : [["text", cellOf(record)]];
  const fields: Fields = [];
  for (const [key, value] of entriesOf(record)) {
    const isNested = !prefix && isContainer(value) && !Array.isArray(value);
    const nested = isNested ? fieldsOf(value, `${key}.`) : [];
    for (const field of nested) fields.push(field);
    if (nested.length === 0) fields.push([prefix + key, cellOf(value)]);
  }
  return fields;
}

/** "Text" in one record and "text" in the next share a column. In one record, they get two. */
function gridOfFields(name: string, format: string, records: Fields[]): Grid {
  checkLimit(LIMITS.rows, records.length, name);
  const names: string[] = [];
  const spellings = new Map<string, number[]>();
  let filled = 0;
  const rows = records.map((fields, before) => {
    const row: string[] = [];
    const place = (key: string, cell: string, isExact: boolean): boolean => {
      const alike = spellings.get(key.toLowerCase()) ?? [];
      let at = alike.find((at) => row[at] === undefined && (!isExact || names[at] === key));
      if (at === undefined) {
        if (isExact) return false;
        at = names.push(key) - 1;
        checkLimit(LIMITS.columns, names.length, name);
        spellings.set(key.toLowerCase(), [...alike, at]);
      }
      row[at] = cell;
      return true;
    };
    for (const [key, cell] of fields.filter(([key, cell]) => !place(key, cell, true)))
      place(key, cell, false);
    filled += fields.length;
    checkLimit(LIMITS.jsonGaps, (before + 1) * names.length - filled, name);
    return row;
  });
  const padded = rows.map((row) => names.map((_, at) => row[at] ?? ""));
  return { ...gridOf(format, [names, ...padded], 0), hasHeader: true };
}

function gridOfList(name: string, format: string, list: unknown[]): Grid {
  if (!list.every((row) => row === undefined || Array.isArray(row)))
    return gridOfFields(
      name,
      format,
      list.map((record) => fieldsOf(record)),
    );
  checkLimit(LIMITS.rows, list.length, name);
  for (const row of list) checkLimit(LIMITS.columns, row?.length ?? 0, name);
  return gridOf(
    format,
    list.map((row = []) => row.map(cellOf)),
  );
}

/** The key under which a record is stored is one of its cells. */
function recordsIn(part: unknown, ...extra: Fields): Fields[] {
  return entriesOf(part).map(([key, record]) => {
    const id: Fields = Array.isArray(part) ? [] : [["key", key]];
    return [...id, ...fieldsOf(record), ...extra];
  });
}

/** `beside` has the keys that lie around the table. They are no cells, so the format names them. */
function gridOfValue(name: string, json: unknown, beside: string[] = []): Grid {
  const entries = Array.isArray(json) ? [] : entriesOf(json);
  const without = (used: Entry[]): string[] => {
    const isUsed = new Set(used);
    return [...beside, ...entries.filter((entry) => !isUsed.has(entry)).map(([key]) => key)];
  };
  const format = (used: Entry[]): string => {
    const keys = without(used).map((key) => JSON.stringify(key));
    if (keys.length > 5) keys.splice(5, keys.length, `${keys.length - 5} more`);
    return keys.length > 0 ? `JSON (not read: ${keys.join(", ")})` : "JSON";
  };
  const grid = (used: Entry[], records: Fields[]): Grid =>
    gridOfFields(name, format(used), records);
  if (Array.isArray(json)) return gridOfList(name, format([]), json);

  const { columns, data } = json as Record<string, unknown>;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    const used = entries.filter(([, part]) => part === columns || part === data);
    return { ...gridOfList(name, format(used), [columns, ...data]), hasHeader: true };
  }

  const parts = entries.filter(([, part]) => isContainer(part));
  const lists = parts.filter(([, part]) => Array.isArray(part));
  // In a table stored by column, "spam" may name a column of flags.
  const classes = parts.filter(
    ([key, part]) =>
      labelOfWord(normalized(key)) &&
      valuesOf(part).every((item) => /string|object/.test(typeof item)),
  );
  if (classes.length > 1 || (classes.length === 1 && parts.length === 1)) {
    const used =
      lists.length > 0 ? parts.filter((p) => lists.includes(p) || classes.includes(p)) : parts;
    return grid(
      used,
      used.flatMap(([label, part]) => recordsIn(part, ["label", label])),
    );
  }

  const isByColumn = (list: Entry[]): boolean =>
    list.length > 1 &&
    list.every(([, part]) => valuesOf(part).length === valuesOf(list[0]?.[1]).length) &&
    list.filter(([, part]) => !valuesOf(part).some(isContainer)).length > 1;
  const tables = isByColumn(lists)
    ? []
    : lists.filter(([, list]) => valuesOf(list).some(isContainer));
  if (tables.length > 1) {
    const rows = tables.flatMap(([, list]) => valuesOf(list));
    if (rows.every(Array.isArray)) return gridOfList(name, format(tables), rows);
    return grid(
      tables,
      tables.flatMap(([key, list]) => recordsIn(list, ["list", key])),
    );
  }
  const holdsRecords = ([, part]: Entry): boolean => {
    const values = valuesOf(part);
    if (values.length > 0 && values.every(isContainer)) return true;
    return parts.length === 1 && values.some(Array.isArray);
  };
  const wrapped = tables.length > 0 ? tables : parts.filter(holdsRecords);
  if (wrapped.length === 1 && (tables.length > 0 || parts.length <= 2))
    return gridOfValue(name, wrapped[0]?.[1], without(wrapped));

  const numbered = parts.filter(([, part]) => {
    const cells = entriesOf(part);
    return cells.length > 0 && cells.every(([key]) => /^\d+$/.test(key));
  });
  if (numbered.length > 0) {
    const rows = new Map<string, Fields>();
    for (const [column, part] of numbered) {
      for (const [key, value] of entriesOf(part)) {
        if (!rows.has(key)) rows.set(key, []);
        rows.get(key)?.push([column, cellOf(value)]);
      }
    }
    // Row numbers that only count up from zero say nothing.
    if ([...rows.keys()].some((key, at) => key !== String(at)))
      for (const [key, fields] of rows) fields.unshift(["key", key]);
    return grid(numbered, [...rows.values()]);
  }
  if (parts.length <= entries.length / 2) return grid(entries, [fieldsOf(json)]);
  return grid(
    parts,
    parts.map(([key, record]) => [["key", key], ...fieldsOf(record)]),
  );
}

function gridOfLines(name: string, text: string): Grid | undefined {
  const lines = linesOf(name, text.trimEnd());
  const recordOf = (line: string): unknown =>
    line.trim() ? parsed(name, line.replace(/,\s*$/, "")) : undefined;
  const top = lines
    .filter((line) => line.trim())
    .slice(0, 20)
    .map(recordOf);
  const sound = top.filter((record) => isContainer(record) && !(record instanceof Error));
  // A cut-off list may have a record on each line too.
  const opensList = top[0] instanceof Error && /^\s*(\[\s*[[{]|\{\s*"[^"]*"\s*:\s*\[)/.test(text);
  if (opensList || sound.length <= top.length / 2) return undefined;
  const isArrays = sound.some(Array.isArray);
  // A broken line becomes a row with no label, which is then skipped and counted.
  const records = lines.map((line) => {
    const record = recordOf(line);
    if (record instanceof Error) return isArrays ? [line] : { "(not JSON)": line };
    return record;
  });
  return gridOfList(name, "JSON Lines", records);
}

/** Gives nothing for other text, even if it happens to start with a bracket. */
export function jsonGrid(name: string, whole: string): Grid | undefined {
  const fence = FENCED.exec(whole)?.[0];
  const text = fence
    ? whole
        .slice(fence.length)
        .trimEnd()
        .replace(/(`{3,9}|~{3,9})$/, "")
    : whole;
  if (!/^\s*[[{]/.test(text)) return undefined;
  const json = parsed(name, text);
  if (!(json instanceof Error)) return gridOfValue(name, json);
  const grid = gridOfLines(name, text);
  if (grid || !(/\.(nd)?jsonl?$/i.test(name) || PLAINLY_JSON.test(text.slice(0, 1000))))
    return grid;
  throw new SpamlabError(`${name} is not valid JSON: ${json.message}`);
}
