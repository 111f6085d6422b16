// Follows a plan, and decides nothing.

import { SpamlabError } from "../engine/errors.ts";
import type { Label, Message } from "../engine/messages.ts";
import { asItStands } from "../engine/raw-mail.ts";
import type { Inspection } from "./inspect.ts";
import { checkLimit, LIMITS } from "./limits.ts";
import { countsOf } from "./plan.ts";

export interface LabelledMessages {
  messages: Message[];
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
  const messages = new Array<Message>(spam + ham);
  const labels = new Array<Label>(spam + ham);
  let count = 0;
  for (const { entry, tally } of parts) {
    const meanings = entry.groups.map(({ meaning }) => meaning);
    const { groupOf } = tally;
    for (let at = 0; at < groupOf.length; at++) {
      const meaning = meanings[groupOf[at] as number];
      if (meaning !== "spam" && meaning !== "ham") continue;
      messages[count] = asItStands(tally.messages[at] as Message);
      labels[count++] = meaning;
    }
  }
  return { messages, labels };
}
