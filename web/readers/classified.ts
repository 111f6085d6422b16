// Users' rows, given back with a verdict each.

import { SpamlabError } from "../engine/errors.ts";
import type { Label } from "../engine/messages.ts";
import type { Model } from "../engine/model.ts";
import { asItStands } from "../engine/raw-mail.ts";
import type { Cell } from "./csv-export.ts";
import type { Inspection } from "./inspect.ts";
import { requireAnswers } from "./read.ts";
import type { Sheet } from "./tally.ts";

const ADDED = ["prediction", "probability"];
const NEGATIVE = /^-[\d.,]*\d(e[+-]?\d+)?%?$/i;

export interface Classified {
  /** The header, then every row. */
  rows: Iterable<Cell[]>;
  counts: Record<Label | "blank", number>;
  /** How many of the messages are unlike the training messages. */
  unfamiliar: number;
}

/** Files may differ in their columns, and one file may use a name twice. */
function keysOf({ header }: Sheet): string[] {
  const seen = new Map<string, number>();
  return header.map((name) => `${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)} ${name}`);
}

interface Verdicts {
  labels: Label[];
  probabilities: Float64Array;
  unfamiliar: number;
}

/** By the threshold, but for a message that the user corrected. */
function verdictsOf(model: Model, messages: Sheet["messages"]): Verdicts {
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
    return { sheet, keys: keysOf(sheet), labels, probabilities, unfamiliar };
  });
  if (counts.spam + counts.ham === 0) throw new SpamlabError("There are no messages to classify.");

  const columns = [...new Set(judged.flatMap(({ keys }) => keys))];
  const names = columns.map((key) => key.slice(key.indexOf(" ") + 1));
  // The user's own column of that name keeps its cells, under a name that is free.
  const freed = (name: string): string =>
    names.includes(name) || ADDED.includes(name) ? freed(`earlier ${name}`) : name;
  function* rows(): Generator<Cell[]> {
    yield [
      ...names.map((name) => (ADDED.includes(name.toLowerCase()) ? freed(name) : name)),
      ...ADDED,
    ];
    for (const { sheet, keys, labels, probabilities } of judged) {
      const placeOf = new Map(keys.map((key, place) => [key, place]));
      const places = columns.map((key) => placeOf.get(key) ?? -1);
      for (const [at, row] of sheet.rows.entries()) {
        const cells = places.map((place): Cell => {
          const cell = row[place] ?? "";
          return NEGATIVE.test(cell) && !sheet.textColumns.includes(place)
            ? { numeral: cell }
            : cell;
        });
        if (sheet.messages[at]) cells.push(labels[at] as Label, probabilities[at] as number);
        else cells.push("", "");
        yield cells;
      }
    }
  }
  const unfamiliar = judged.reduce((sum, part) => sum + part.unfamiliar, 0);
  return { rows: rows(), counts, unfamiliar };
}
