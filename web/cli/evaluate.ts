import { readFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import {
  evaluate as evaluateMessages,
  type ModelOptions,
  type SplitOptions,
} from "../engine/index.ts";
import { csvChunks, predictionRows } from "../readers/export.ts";
import { readLabelled } from "../readers/index.ts";
import { note } from "./terminal.ts";

interface EvaluateOptions extends ModelOptions, SplitOptions {
  digits: number;
  json?: boolean;
  predictions?: string;
}

export async function evaluate(path: string, options: EvaluateOptions): Promise<void> {
  const { messages, labels, counts } = await readLabelled({
    name: path,
    bytes: () => readFile(path),
  });
  note(`Read ${counts.spam} spam and ${counts.ham} ham, and skipped ${counts.skipped} rows.`);
  const evaluation = await evaluateMessages(messages, labels, options);
  const { text, values, confusion } = evaluation.report(options.digits);
  if (options.predictions) {
    await writeFileAtomic(
      options.predictions,
      [...csvChunks(predictionRows(messages, evaluation))].join(""),
    );
  }
  console.log(
    options.json ? JSON.stringify({ dataset: counts, report: values, confusion }, null, 2) : text,
  );
}
