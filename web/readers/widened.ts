// Users' sheets as one table, with columns of ours after theirs.

import type { Cell } from "./csv-export.ts";
import type { Sheet } from "./tally.ts";

const NEGATIVE = /^-[\d.,]*\d(e[+-]?\d+)?%?$/i;

/** Files may differ in their columns, and one file may use a name twice. */
function keysOf({ header }: Sheet): string[] {
  const seen = new Map<string, number>();
  return header.map((name) => `${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)} ${name}`);
}

/** The header, then every row. `cellsOf` gives a row's cells in the `added` columns. */
export function* widened<Part extends { sheet: Sheet }>(
  parts: Part[],
  added: string[],
  cellsOf: (part: Part, at: number) => Cell[],
): Generator<Cell[]> {
  const columns = [...new Set(parts.flatMap(({ sheet }) => keysOf(sheet)))];
  const names = columns.map((key) => key.slice(key.indexOf(" ") + 1));
  // The user's own column of that name keeps its cells, under a name that is free.
  const freed = (name: string): string =>
    names.includes(name) || added.includes(name) ? freed(`earlier ${name}`) : name;
  yield [
    ...names.map((name) => (added.includes(name.toLowerCase()) ? freed(name) : name)),
    ...added,
  ];
  for (const part of parts) {
    const { sheet } = part;
    const placeOf = new Map(keysOf(sheet).map((key, place) => [key, place]));
    const places = columns.map((key) => placeOf.get(key) ?? -1);
    for (const [at, row] of sheet.rows.entries()) {
      const cells = places.map((place): Cell => {
        const cell = row[place] ?? "";
        return NEGATIVE.test(cell) && !sheet.textColumns.includes(place) ? { numeral: cell } : cell;
      });
      cells.push(...cellsOf(part, at));
      yield cells;
    }
  }
}
