// All that a queue needs of the user's files, so that they are not needed again.

import { Dataset, type Label, type Message } from "../../../engine/index.ts";
import { disposing } from "../../../engine/native.ts";
import { asItStands } from "../../../engine/raw-mail.ts";
import type { Inspection } from "../../../readers/inspect.ts";
import { checkLimit, LIMITS } from "../../../readers/limits.ts";
import { requireAnswers } from "../../../readers/read.ts";
import type { Inspected, Sheet } from "../../../readers/tally.ts";
import type { Labelling } from "../../labelling.ts";
import { type OnProgress, reporter } from "../progress.ts";

export interface Part {
  name: string;
  sheet: Sheet;
  /** The rows of the sheet that are in the queue. The queue counts them through all the parts. */
  rows: number[];
  /** In a review, the label of each of `rows`, and the column that holds it. */
  given: [label: Label, column: number][];
  /** How the file writes each label. */
  spellings: Partial<Record<Label, string>>;
}

/** Stored as JSON. Later releases must still open it. */
export interface Material {
  parts: Part[];
  /** Set in a review: the most suspect first, each with its chance of being spam. */
  suspects?: [row: number, probability: number][];
}

export type Prepared = Pick<Labelling, "id" | "size"> & { material: Blob };

/** Its JSON has each text twice, and must fit in one string. */
const STORED_TEXT = { most: 150_000_000, says: "150 million characters for a queue" };

export const messagesOf = (parts: Part[]): Message[] =>
  parts.flatMap(({ sheet, rows }) => rows.map((at) => asItStands(sheet.messages[at] as Message)));

export const labelsOf = (parts: Part[]): Label[] =>
  parts.flatMap(({ given }) => given.map(([label]) => label));

function unlabelledPart(inspected: Inspected): Part {
  const sheet = inspected.sheet();
  const rows = [...sheet.messages.keys()].filter((at) => sheet.messages[at]);
  return { name: inspected.entry.name, sheet, rows, given: [], spellings: {} };
}

function labelledPart({ entry, tally, sheet: sheetOf }: Inspected): Part {
  const own = sheetOf();
  const column = entry.table?.label;
  // Labels that come from a name get a column.
  const sheet =
    column === undefined && own.rows.length > 0
      ? { ...own, header: [...own.header, "label"], rows: own.rows.map((row) => row.slice()) }
      : own;
  const part: Part = { name: entry.name, sheet, rows: [], given: [], spellings: {} };
  for (let at = 0; at < tally.size; at++) {
    const row = tally.rowOf(at);
    const { meaning, spellings } = entry.groups[tally.groupOf(at)] ?? {};
    const cells = sheet.rows[row];
    if (!cells || (meaning !== "spam" && meaning !== "ham")) continue;
    let place = column ?? own.header.length;
    if (column === undefined) cells[place] = meaning;
    // Separators that were not quoted push a label along.
    else if (!spellings?.includes(cells[place] as string))
      place = cells.findLastIndex((cell) => spellings?.includes(cell));
    part.spellings[meaning] ??= cells[place];
    part.rows.push(row);
    part.given.push([meaning, place]);
  }
  return part;
}

export function prepare(
  kind: Labelling["kind"],
  inspection: Inspection,
  onProgress: OnProgress,
): Prepared {
  const isReview = kind === "review";
  if (isReview) requireAnswers(inspection);
  const parts = inspection.parts
    .map(isReview ? labelledPart : unlabelledPart)
    .filter(({ sheet }) => sheet.rows.length > 0);
  const messages = messagesOf(parts);
  if (messages.length === 0) throw new Error("There are no messages to label.");
  checkLimit(LIMITS.rows, messages.length, "The data");
  const characters = messages.reduce((sum, message) => sum + JSON.stringify(message).length, 0);
  checkLimit(STORED_TEXT, characters, "The data");

  const labels = isReview ? labelsOf(parts) : messages.map((): Label => "ham");
  return disposing(new Dataset(messages, labels), (data) => {
    const found = isReview
      ? data.suspects({ onProgress: reporter("Checking every label", onProgress) })
      : undefined;
    const suspects: Material["suspects"] =
      found && Array.from(found.rows, (row, at) => [row, found.probabilities[at] as number]);
    return {
      id: `${kind} ${data.fingerprint()}`,
      size: suspects?.length ?? messages.length,
      material: new Blob([JSON.stringify({ parts, suspects } satisfies Material)]),
    };
  });
}
