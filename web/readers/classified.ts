// Users' rows, given back with a verdict each.

import { SpamlabError } from "../engine/errors.ts";
import type { Label } from "../engine/messages.ts";
import type { Model } from "../engine/model.ts";
import { asItStands } from "../engine/raw-mail.ts";
import type { Cell } from "./csv-export.ts";
import type { Inspection } from "./inspect.ts";
import { requireAnswers } from "./read.ts";
import type { Sheet } from "./tally.ts";
import { widened } from "./widened.ts";

export interface Classified {
  /** The header, then every row. */
  rows: Iterable<Cell[]>;
  counts: Record<Label | "blank", number>;
  /** How many of the messages are unlike the training messages. */
  unfamiliar: number;
}

interface Verdicts {
  labels: Label[];
  probabilities: Float64Array;
  unfamiliar: number;
}

/** By the threshold, but for a message that the user corrected. */
export function verdictsOf(model: Model, messages: Sheet["messages"]): Verdicts {
  const probabilities = new Float64Array(messages.length);
  const corrected = new Map<number, Label>();
  let unfamiliar = 0;
  for (const [at, message] of messages.entries()) {
    if (!message) continue;
    const classification = model.classify(asItStands(message));
    probabilities[at] = classification.probability;
    if (classification.marked) corrected.set(at, classification.verdict as Label);
    if (classification.unfamiliar) unfamiliar++;
  }
  const labels = model.labelsFor(probabilities).map((label, at) => corrected.get(at) ?? label);
  return { labels, probabilities, unfamiliar };
}

export function classify(inspection: Inspection, model: Model): Classified {
  requireAnswers(inspection);
  const counts = { spam: 0, ham: 0, blank: 0 };
  const judged = inspection.parts.map((part) => {
    const sheet = part.sheet();
    const { labels, probabilities, unfamiliar } = verdictsOf(model, sheet.messages);
    for (const [at, label] of labels.entries()) counts[sheet.messages[at] ? label : "blank"]++;
    return { sheet, labels, probabilities, unfamiliar };
  });
  if (counts.spam + counts.ham === 0) throw new SpamlabError("There are no messages to classify.");

  const rows = widened(judged, ["prediction", "probability"], (part, at) =>
    part.sheet.messages[at]
      ? [part.labels[at] as Label, part.probabilities[at] as number]
      : ["", ""],
  );
  const unfamiliar = judged.reduce((sum, part) => sum + part.unfamiliar, 0);
  return { rows, counts, unfamiliar };
}
