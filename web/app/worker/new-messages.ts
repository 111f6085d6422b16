// Files of messages that have no labels.

import { load, type Message } from "../../engine/index.ts";
import { type Cell, csvBlob } from "../../readers/csv-export.ts";
import { classifiedRows, readUnlabelled } from "../../readers/unlabelled.ts";
import type { PickedFile } from "../picked-files.ts";
import { sourceOf } from "./sources.ts";

export interface Classified {
  csv: Blob;
  spam: number;
  total: number;
}

export async function classifyFiles(modelFile: Blob, files: PickedFile[]): Promise<Classified> {
  const [model, parts] = [await load(modelFile), await readUnlabelled(files.map(sourceOf))];
  const counts = { spam: 0, total: 0 };
  function* counted(): Generator<Cell[]> {
    for (const row of classifiedRows(parts, model)) {
      if (typeof row.at(-1) === "number") counts.total++;
      if (row.at(-2) === "spam") counts.spam++;
      yield row;
    }
  }
  return { csv: csvBlob(counted()), ...counts };
}

export async function messageInFile(file: PickedFile): Promise<Message> {
  // As in a folder, plain text is then one message, not one per line.
  const parts = await readUnlabelled([{ ...sourceOf(file), isIncidental: true }]);
  const messages = parts.flatMap((part) => part.messages);
  if (messages.length > 1)
    throw new Error(`${file.path} holds several messages. Classify it under “Use it”.`);
  return messages[0] as Message;
}
