// The package's second entry, `spamlab/readers`: files or a raw e-mail in, messages out.

import { SpamlabError } from "../engine/errors.ts";
import type { Label, Message } from "../engine/messages.ts";
import { checkOptions, ofType, oneOf, type Rule, type Rules } from "../engine/options.ts";
import { asItStands } from "../engine/raw-mail.ts";
import { type GivenFile, sourcesOf } from "./given-files.ts";
import type { Inspection, Purpose } from "./inspect.ts";
import { read } from "./read.ts";
import { settle, skipsOf } from "./settle.ts";
import { withStandardDecoder } from "./standard-decoder.ts";
import { missingClass } from "./summary.ts";

export { readMail } from "./one-mail.ts";
export type { GivenFile };

type Names = string | readonly string[];

/** Answers to what the files leave in doubt. A column is given by name, or by number from 1. */
export interface ReadOptions {
  text?: Names;
  label?: Names;
  /** Label values, folders or files. */
  spam?: Names;
  ham?: Names;
  skip?: Names;
  /** What one message is in plain text. */
  per?: "line" | "file";
  encoding?: string;
}

export interface Skipped {
  where: string;
  reason: string;
}

const NAMES: Rule = [
  "a string or an array of strings",
  (value) => [value].flat().every((name) => typeof name === "string"),
];

const RULES: Rules<ReadOptions> = {
  text: NAMES,
  label: NAMES,
  spam: NAMES,
  ham: NAMES,
  skip: NAMES,
  per: oneOf(["line", "file"]),
  encoding: ofType("string"),
};

async function inspectionOf(
  files: GivenFile | Iterable<GivenFile>,
  { per, encoding, ...names }: ReadOptions,
  purpose: Purpose,
): Promise<Inspection> {
  const lists = Object.entries(names).map(([option, given]) => [option, given && [given].flat()]);
  const options = { ...Object.fromEntries(lists), per, encoding };
  const sources = sourcesOf(files);
  const [inspection] = await withStandardDecoder(() =>
    settle([sources], options, purpose, (option, value) => `{ ${option}: "${value}" }`),
  );
  return inspection as Inspection;
}

/** The labelled messages in tables, mailboxes, archives and the like. */
export async function readLabelled(
  files: GivenFile | Iterable<GivenFile>,
  options: ReadOptions = {},
): Promise<{ messages: Message[]; labels: Label[]; skipped: Skipped[] }> {
  checkOptions("readLabelled", options, RULES);
  const inspection = await inspectionOf(files, options, "training");
  const { messages, labels } = read(inspection);
  if (labels.length === 0) throw new SpamlabError(missingClass(inspection.plan) as string);
  return { messages: messages.map(asItStands), labels, skipped: skipsOf(inspection.plan) };
}

/** Messages that need no labels: one for each row or e-mail, and "" where it has no readable text. */
export async function readMessages(
  files: GivenFile | Iterable<GivenFile>,
  options: ReadOptions = {},
): Promise<Message[]> {
  checkOptions("readMessages", options, RULES);
  const { parts } = await inspectionOf(files, options, "classifying");
  const messages = parts
    .flatMap((part) => part.sheet().messages)
    .map((message) => asItStands(message ?? ""));
  if (!messages.some(Boolean)) throw new SpamlabError("There are no messages in these files.");
  return messages;
}
