import readWorkbook from "read-excel-file/universal";
import { SpamlabError } from "../../engine/errors.ts";
import type { Bytes } from "../source.ts";
import { type Grid, gridOf } from "./grid.ts";

/** Spreadsheets show 15 digits. Those stored beyond are noise, except in a whole number. */
function parseNumber(stored: string): string {
  const number = Number(stored);
  if (/^-?\d+$/.test(stored) || Number.isNaN(number)) return stored;
  return String(Number.isInteger(number) ? number : Number(number.toPrecision(15)));
}

/** A date is stored as a fraction of days, with no time zone, and a time as one on day zero. */
function dateOf(date: Date): string {
  const rounded = new Date(Math.round(date.getTime() / 10) * 10);
  return (rounded.toJSON() ?? "")
    .replace(/(\.000)?Z$/, "")
    .replace(/^1899-12-3[01]T|T00:00:00$/, "")
    .replace("T", " ");
}

function cellOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return value instanceof Date ? dateOf(value) : String(value ?? "");
}

export async function sheetsIn(
  name: string,
  bytes: Bytes,
): Promise<{ sheet: string; grid: Grid }[]> {
  const file = new Uint8Array(bytes).buffer;
  const sheets = await readWorkbook(file, { trim: false, parseNumber }).catch((error) => {
    throw new SpamlabError(`${name} is a damaged spreadsheet: ${error.message}`);
  });
  return (
    sheets
      // A chart sheet comes with no data at all.
      .map(({ sheet, data = [] }) => ({
        sheet,
        grid: gridOf(
          "spreadsheet",
          data.map((row) => row.map(cellOf)),
        ),
      }))
      .filter(({ grid }) => grid.top.length > 0)
  );
}
