// The tables that come out of a queue, with every row and column that went in.

import type { Answer, Label, Model } from "../../../engine/index.ts";
import { verdictsOf } from "../../../readers/classified.ts";
import type { Cell } from "../../../readers/csv-export.ts";
import { widened } from "../../../readers/widened.ts";
import type { Part } from "./material.ts";

export function labelsByRow(answers: Answer[]): Map<number, Label> {
  return new Map(answers.flatMap(({ row, label }) => (label ? [[row, label] as const] : [])));
}

/** Each part, with the user's labels by the rows of its sheet. */
function answered(parts: Part[], answers: Answer[]): (Part & { said: Map<number, Label> })[] {
  const labels = labelsByRow(answers);
  let row = 0;
  return parts.map((part) => {
    const said = new Map<number, Label>();
    for (const at of part.rows) {
      const label = labels.get(row++);
      if (label) said.set(at, label);
    }
    return { ...part, said };
  });
}

export function labelledRows(parts: Part[], answers: Answer[], model: Model): Iterable<Cell[]> {
  const judged = answered(parts, answers).map((part) => ({
    ...part,
    ...verdictsOf(model, part.sheet.messages),
  }));
  return widened(judged, ["label", "labelled by"], ({ sheet, said, labels }, at) => {
    if (!sheet.messages[at]) return ["", ""];
    return [said.get(at) ?? (labels[at] as Label), said.has(at) ? "user" : "filter"];
  });
}

/** A label is mended where it stands, in the file's own spelling. */
export function mendedRows(parts: Part[], answers: Answer[]): Iterable<Cell[]> {
  const mended = answered(parts, answers).map((part) => {
    const rows = part.sheet.rows.slice();
    const originals = new Map<number, string>();
    for (const [index, [given, column]] of part.given.entries()) {
      const at = part.rows[index] as number;
      const [cells = [], label = given] = [rows[at], part.said.get(at)];
      originals.set(at, cells[column] ?? given);
      if (label !== given) rows[at] = cells.with(column, part.spellings[label] ?? label);
    }
    return { ...part, sheet: { ...part.sheet, rows }, originals };
  });
  const from = parts.length > 1 ? 0 : 1;
  const added = ["source", "row number", "original label", "labelled by"].slice(from);
  return widened(mended, added, ({ name, sheet, said, originals }, at) => {
    const giver = said.has(at) ? "user" : originals.has(at) ? "file" : "";
    return [name, sheet.numbers?.[at] ?? at + 1, originals.get(at) ?? "", giver].slice(from);
  });
}
