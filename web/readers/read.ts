// Follows a plan, and decides nothing.

import { SpamlabError } from "../engine/errors.ts";
import type { Label, Message } from "../engine/messages.ts";
import { asItStands } from "../engine/raw-mail.ts";
import type { Inspection } from "./inspect.ts";
import { checkLimit, LIMITS } from "./limits.ts";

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
  const { messages, labels }: LabelledMessages = { messages: [], labels: [] };
  let characters = 0;
  for (const { entry, tally } of inspection.parts) {
    characters += tally.characters;
    checkLimit(LIMITS.text, characters, "The data");
    const meanings = entry.groups.map(({ meaning }) => meaning);
    for (let at = 0; at < tally.messages.length; at++) {
      const meaning = meanings[tally.groupOf[at] as number];
      if (meaning !== "spam" && meaning !== "ham") continue;
      messages.push(asItStands(tally.messages[at] as Message));
      labels.push(meaning);
    }
    checkLimit(LIMITS.rows, messages.length, "The data");
  }
  return { messages, labels };
}
