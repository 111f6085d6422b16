// Files of messages that have no labels.

import { load, type Message } from "../../engine/index.ts";
import { disposing } from "../../engine/native.ts";
import { classify } from "../../readers/classified.ts";
import { open } from "../../readers/contents.ts";
import { csvBlob } from "../../readers/csv-export.ts";
import { type Inspection, inspect } from "../../readers/inspect.ts";
import type { Answers } from "../../readers/plan.ts";
import { gatheredIn } from "../../readers/sorting.ts";
import type { PickedFile } from "../picked-files.ts";
import { sourceOf } from "./sources.ts";

export interface Classified {
  csv: Blob;
  spam: number;
  ham: number;
  blank: number;
}

export async function classified(modelFile: Blob, inspection: Inspection): Promise<Classified> {
  return disposing(await load(modelFile), (model) => {
    const { rows, counts } = classify(inspection, model);
    return { csv: csvBlob(rows), ...counts };
  });
}

export async function messageInFile(file: PickedFile): Promise<Message> {
  const source = sourceOf(file);
  const answers: Answers = new Map(
    [source.name, gatheredIn(source)].map((name) => [name, { unit: "file" }]),
  );
  const { parts } = inspect(await open([source]), answers, "classifying");
  const [message, ...others] = parts.flatMap((part) => part.sheet().messages).filter(Boolean);
  if (!message) throw new Error(`${file.path} holds no message.`);
  if (others.length > 0)
    throw new Error(`${file.path} holds several messages. Classify it under “Use it”.`);
  return message;
}
