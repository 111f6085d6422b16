import readWorkbook from "read-excel-file/universal";
import { SpamlabError } from "../../engine/errors.ts";
import type { Content } from "../contents.ts";
import type { Bytes, Source } from "../source.ts";
import { gridOf } from "./grid.ts";

const cellOf = (value: unknown): string =>
  (value instanceof Date ? value.toJSON() : value)?.toString() ?? "";

export async function* sheetsOf(source: Source, bytes: Bytes): AsyncGenerator<Content> {
  const file = new Uint8Array(bytes).buffer;
  const sheets = await readWorkbook(file, { trim: false }).catch((error) => {
    throw new SpamlabError(`${source.name} is a damaged spreadsheet: ${error.message}`);
  });
  const filled = sheets
    .map(({ sheet, data }) => ({
      sheet,
      grid: gridOf(
        "spreadsheet",
        data.map((row) => row.map(cellOf)),
      ),
    }))
    .filter(({ grid }) => grid.top.length > 0);
  if (filled.length === 0) throw new SpamlabError(`${source.name} is empty.`);
  for (const { sheet, grid } of filled) {
    const asSheet = { ...source, name: `${source.name}/${sheet}`, isIncidental: true };
    yield { source: filled.length > 1 ? asSheet : source, kind: "sheet", grid };
  }
}
