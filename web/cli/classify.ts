import { existsSync } from "node:fs";
import { strongestClues } from "../engine/clues.ts";
import { SpamlabError } from "../engine/errors.ts";
import type { Message } from "../engine/messages.ts";
import { DECISION, only } from "../engine/options.ts";
import type { Explanation, Piece } from "../engine/reasons.ts";
import type { DecisionOptions } from "../engine/settings.ts";
import type { ReadOptions } from "../readers/answers.ts";
import { messageFrom } from "../readers/pasted.ts";
import { grouped } from "../readers/summary.ts";
import { modelCalled } from "./saved-model.ts";
import { STATUS } from "./status.ts";
import { isStdin } from "./stdin.ts";
import { note, print, printable, printJson } from "./terminal.ts";

interface Options extends DecisionOptions, ReadOptions {
  load?: string;
  file?: string;
  explain?: boolean;
  json?: boolean;
  exitStatus?: boolean;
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

async function messageIn(text: string, { encoding }: Options): Promise<Message> {
  if (isStdin(text)) return (await import("./piped-message.ts")).pipedMessage(encoding);
  if (/[./]\w/.test(text) && existsSync(text))
    note(`This judges the name ${text}. For what the file holds, use --file.`);
  return messageFrom(text);
}

export async function classify(text: string | undefined, options: Options): Promise<void> {
  if ((text === undefined) === (options.file === undefined)) {
    throw new SpamlabError("Give either a message, - for standard input, or --file.", "setting");
  }
  const model = await modelCalled(options.load);
  model.decide(only(DECISION, options));

  if (options.file !== undefined) {
    return (await import("./classify-file.ts")).classifyFile(model, options.file, options);
  }

  const message = await messageIn(text as string, options);
  const classification = model.classify(message);
  if (options.exitStatus) process.exitCode = STATUS[classification.verdict];
  if (options.json) return printJson({ ...classification, ...model.explain(message) });
  const { verdict, probability, marked, unfamiliar } = classification;
  if (unfamiliar) return print(`${verdict} ${probability} (unlike the training messages)\n`);
  await print(`${verdict} ${probability}${marked ? " (you corrected this message)" : ""}\n`);
  if (options.explain) await print(printable(reasonsIn(model.explain(message))));
}
