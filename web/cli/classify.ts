import { strongestClues } from "../engine/clues.ts";
import { SpamlabError } from "../engine/errors.ts";
import { load, type Model } from "../engine/model.ts";
import type { DecisionOptions } from "../engine/settings.ts";
import { messageFrom } from "../readers/pasted.ts";
import type { ReadOptions } from "./answers.ts";
import { readWhole } from "./files.ts";
import { print, printable, printJson } from "./terminal.ts";

interface Options extends DecisionOptions, ReadOptions {
  load: string;
  file?: string;
  explain?: boolean;
  json?: boolean;
}

const MOST_CLUES = 10;

async function loadModel(path: string): Promise<Model> {
  return load(await readWhole(path)).catch((error) => {
    throw new SpamlabError(`${path}: ${error.message}`);
  });
}

export async function classify(text: string | undefined, options: Options): Promise<void> {
  if ((text === undefined) === (options.file === undefined)) {
    throw new SpamlabError("Give either a message or --file.", "setting");
  }
  const model = await loadModel(options.load);
  model.decide(options);

  if (options.file !== undefined) {
    return (await import("./classify-file.ts")).classifyFile(model, options.file, options);
  }

  const message = await messageFrom(text as string);
  const classification = model.classify(message);
  if (options.json) return printJson({ ...classification, ...model.explain(message) });
  const { verdict, probability, marked } = classification;
  await print(`${verdict} ${probability}${marked ? " (you marked this message)" : ""}\n`);
  if (!options.explain) return;
  for (const { text: clue, share } of strongestClues(model.explain(message), MOST_CLUES)) {
    const signed = `${share > 0 ? "+" : ""}${share.toFixed(2)}`;
    await print(`${signed.padStart(7)}  ${printable(clue)}\n`);
  }
}
