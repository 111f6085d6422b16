import { strongestClues } from "../engine/clues.ts";
import { SpamlabError } from "../engine/errors.ts";
import { load, type Model } from "../engine/model.ts";
import { DECISION, only } from "../engine/options.ts";
import type { Explanation, Piece } from "../engine/reasons.ts";
import type { DecisionOptions } from "../engine/settings.ts";
import type { ReadOptions } from "../readers/answers.ts";
import { messageFrom } from "../readers/pasted.ts";
import { grouped } from "../readers/summary.ts";
import { readWhole } from "./files.ts";
import { print, printable, printJson } from "./terminal.ts";

interface Options extends DecisionOptions, ReadOptions {
  load: string;
  file?: string;
  explain?: boolean;
  json?: boolean;
}

const MOST_CLUES = 10;
const LONGEST_QUOTE = 400;

function quote({ text, start, part }: Piece): string {
  const place =
    part === "alternatives"
      ? "in another part of the e-mail or its hidden text"
      : `at character ${grouped(start + 1)}`;
  const characters = [...text.replace(/\s+/g, " ").trim()];
  const rest = characters.length > LONGEST_QUOTE ? "…" : "";
  return `This passage decided, ${place}: ${characters.slice(0, LONGEST_QUOTE).join("")}${rest}\n`;
}

function reasonsIn(explanation: Explanation): string {
  const lines = strongestClues(explanation, MOST_CLUES).map(({ text, share }) => {
    const signed = `${share > 0 ? "+" : ""}${share.toFixed(2)}`;
    return `${signed.padStart(7)}  ${text}\n`;
  });
  return lines.join("") + (explanation.passage ? quote(explanation.passage) : "");
}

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
  model.decide(only(DECISION, options));

  if (options.file !== undefined) {
    return (await import("./classify-file.ts")).classifyFile(model, options.file, options);
  }

  const message = await messageFrom(text as string);
  const classification = model.classify(message);
  if (options.json) return printJson({ ...classification, ...model.explain(message) });
  const { verdict, probability, marked, unfamiliar } = classification;
  if (unfamiliar) return print(`${verdict} ${probability} (unlike the training messages)\n`);
  await print(`${verdict} ${probability}${marked ? " (you corrected this message)" : ""}\n`);
  if (options.explain) await print(printable(reasonsIn(model.explain(message))));
}
