import { once } from "node:events";
import type { Model } from "../engine/model.ts";
import { csvChunks } from "../readers/csv-export.ts";
import type { ReadOptions } from "../readers/reading.ts";
import { plural } from "../readers/summary.ts";
import { classifiedRows, readUnlabelled } from "../readers/unlabelled.ts";
import { sourcesOf } from "./read.ts";
import { note, printable } from "./terminal.ts";

export async function classifyFile(
  model: Model,
  path: string,
  options: ReadOptions,
): Promise<void> {
  const parts = await readUnlabelled(sourcesOf([path]), options);
  const { stdout } = process;
  for (const csv of csvChunks(classifiedRows(parts, model))) {
    const shown = stdout.isTTY ? printable(csv.replaceAll("\r\n", "\n")) : csv;
    if (!stdout.write(shown)) await once(stdout, "drain");
  }
  const blank = parts.flatMap((part) => part.messages).filter((message) => !message).length;
  if (blank > 0) note(`No prediction for ${plural(blank, "row")} with no readable text.`);
}
