// Hands files to the readers, and tells the user what they made of them.

import { TextDecoder } from "@exodus/bytes/encoding.js";
import { SpamlabError } from "../engine/errors.ts";
import type { ReadOptions } from "../readers/answers.ts";
import type { Inspection, Purpose } from "../readers/inspect.ts";
import { countsOf, type Plan } from "../readers/plan.ts";
import { type LabelledMessages, read } from "../readers/read.ts";
import { settle, skipsOf, some } from "../readers/settle.ts";
import type { Source } from "../readers/source.ts";
import { describeCounts, describeReading, missingClass } from "../readers/summary.ts";
import { note } from "./terminal.ts";

// Node's own decoder reads older encodings otherwise than browsers do, and so would change scores.
globalThis.TextDecoder = TextDecoder as typeof globalThis.TextDecoder;

export { skipsOf };

export const inspectAll = (
  sets: Source[][],
  options: ReadOptions,
  purpose: Purpose,
): Promise<Inspection[]> => settle(sets, options, purpose, (name, value) => `--${name} ${value}`);

export function notePlan({ entries, passedOver }: Plan, isLabelled: boolean): void {
  const lines = entries
    .filter(({ groups }) => groups.length > 0)
    .map((entry) => {
      const counts =
        isLabelled && entries.length > 1 ? `; ${describeCounts(countsOf([entry]))}` : "";
      return `${entry.name}: ${describeReading(entry)}${counts}.`;
    });
  for (const line of some(lines)) note(line);
  if (passedOver.length > 0)
    note(`Passed over, as holding no messages: ${some(passedOver, 3).join(", ")}`);
}

type Read = LabelledMessages & { plan: Plan };

/** The first set is for training, so it needs both classes. */
export async function readLabelled(sets: Source[][], options: ReadOptions): Promise<[Read, Read?]> {
  const inspections = await inspectAll(sets, options, "training");
  return inspections.map((inspection, at) => {
    const { plan } = inspection;
    const labelled = read(inspection);
    const missing = (at === 0 || labelled.labels.length === 0) && missingClass(plan);
    if (missing) throw new SpamlabError(missing);
    notePlan(plan, true);
    const skips = skipsOf(plan).map(({ where, reason }) => `Skipped in ${where}: ${reason}.`);
    for (const line of some(skips)) note(line);
    note(`Read ${describeCounts(countsOf(plan.entries))}.`);
    return { ...labelled, plan };
  }) as [Read, Read?];
}
