import type { Model } from "../engine/model.ts";
import type { ReadOptions } from "../readers/answers.ts";
import { classify } from "../readers/classified.ts";
import { csvChunks } from "../readers/csv-export.ts";
import type { Inspection } from "../readers/inspect.ts";
import { grouped, plural } from "../readers/summary.ts";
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
  const { rows, counts, unfamiliar } = classify(inspection, model);
  for (const csv of csvChunks(rows))
    await print(process.stdout.isTTY ? printable(csv.replaceAll("\r\n", "\n")) : csv);
  notePlan(inspection.plan, false);
  if (unfamiliar > 0) {
    const share = `${grouped(unfamiliar)} of ${plural(counts.spam + counts.ham, "row")}`;
    note(`Unlike the training messages, so the prediction says little: ${share}.`);
  }
  if (counts.blank > 0)
    note(`No prediction for ${plural(counts.blank, "row")} with no readable text.`);
}
