import Papa from "papaparse";
import { SpamlabError } from "../engine/errors.ts";
import type { Label } from "../engine/messages.ts";
import { decode } from "./decode.ts";
import type { Source } from "./source.ts";

export interface LabelledMessages {
  messages: string[];
  labels: Label[];
  counts: { spam: number; ham: number; skipped: number };
}

const isLabel = (cell: string): cell is Label => cell === "spam" || cell === "ham";

/** Reads a CSV with a column of spam and ham, and a column of text. */
export async function readLabelled(source: Source): Promise<LabelledMessages> {
  const rows = Papa.parse<string[]>(decode(await source.bytes()), { skipEmptyLines: true }).data;
  if (rows.length === 0) throw new SpamlabError(`${source.name} is empty.`);
  const first = rows.findIndex((row) => row.some(isLabel));
  const labelColumn = rows[first]?.findIndex(isLabel);
  if (labelColumn === undefined) throw new SpamlabError("No column holds spam and ham labels.");
  const counts = { spam: 0, ham: 0, skipped: 0 };
  const read: LabelledMessages = { messages: [], labels: [], counts };
  for (const row of rows.slice(first)) {
    const label = row[labelColumn] ?? "";
    const text = row[labelColumn === 0 ? 1 : 0];
    if (isLabel(label) && text) {
      read.messages.push(text);
      read.labels.push(label);
      counts[label]++;
    } else counts.skipped++;
  }
  return read;
}
