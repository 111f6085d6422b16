// Follows a plan, and decides nothing.

import { SpamlabError } from "../engine/errors.ts";
import { type Label, type Message, MessageList } from "../engine/messages.ts";
import type { Inspection } from "./inspect.ts";
import { checkLimit, LIMITS } from "./limits.ts";
import { countsOf } from "./plan.ts";
import type { Inspected } from "./tally.ts";

export interface LabelledMessages {
  messages: MessageList;
  labels: Label[];
}

export function requireAnswers({ plan }: Inspection): void {
  const asked = plan.entries.find((entry) => entry.question);
  if (asked) throw new SpamlabError(`${asked.name}: ${asked.question?.text}.`);
}

export function read(inspection: Inspection): LabelledMessages {
  requireAnswers(inspection);
  const { parts, plan } = inspection;
  const characters = parts.reduce((sum, { tally }) => sum + tally.characters, 0);
  checkLimit(LIMITS.text, characters, "The data");
  const { spam, ham } = countsOf(plan.entries);
  checkLimit(LIMITS.rows, spam + ham, "The data");
  const partOf = new Uint32Array(spam + ham);
  const indexOf = new Uint32Array(spam + ham);
  const labels = new Array<Label>(spam + ham);
  let count = 0;
  for (const [part, { entry, tally }] of parts.entries()) {
    const meanings = entry.groups.map(({ meaning }) => meaning);
    for (let at = 0; at < tally.size; at++) {
      const meaning = meanings[tally.groupOf(at)];
      if (meaning !== "spam" && meaning !== "ham") continue;
      partOf[count] = part;
      indexOf[count] = at;
      labels[count++] = meaning;
    }
  }
  const messageAt = (row: number): Message =>
    (parts[partOf[row] as number] as Inspected).tally.message(indexOf[row] as number);
  return { messages: new MessageList(count, messageAt), labels };
}
