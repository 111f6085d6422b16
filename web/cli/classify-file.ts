import type { Model } from "../engine/model.ts";
import type { ReadOptions } from "../readers/answers.ts";
import { classify } from "../readers/classified.ts";
import { csvChunks } from "../readers/csv-export.ts";
import type { Inspection } from "../readers/inspect.ts";
import { plural } from "../readers/summary.ts";
import { inspectAll, notePlan } from "./read.ts";
import { sourcesOf } from "./sources.ts";
import { note, print, printable } from "./terminal.ts";

export async function classifyFile(
  model: Model,
  path: string,
  options: ReadOptions,
): Promise<void> {
  const [inspection] = (await inspectAll([sourcesOf([path])], options, "classifying")) as [
    Inspection,
  ];
  const { rows, counts } = classify(inspection, model);
  for (const csv of csvChunks(rows))
    await print(process.stdout.isTTY ? printable(csv.replaceAll("\r\n", "\n")) : csv);
  notePlan(inspection.plan, false);
  if (counts.blank > 0)
    note(`No prediction for ${plural(counts.blank, "row")} with no readable text.`);
}
