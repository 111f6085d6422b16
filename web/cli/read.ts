// Hands files to the readers, and tells the user what they made of them.

import { TextDecoder } from "@exodus/bytes/encoding.js";
import { SpamlabError } from "../engine/errors.ts";
import { type Content, open } from "../readers/contents.ts";
import { type Inspection, inspect, type Purpose } from "../readers/inspect.ts";
import {
  type Answers,
  countsOf,
  type Entry,
  type Plan,
  type Question,
  WHOLE,
} from "../readers/plan.ts";
import { type LabelledMessages, read } from "../readers/read.ts";
import type { Source } from "../readers/source.ts";
import {
  describeCounts,
  describeReading,
  describeSkips,
  listed,
  missingClass,
  plural,
} from "../readers/summary.ts";
import { columnAnswers, meaningAnswers, type ReadOptions } from "./answers.ts";
import { note } from "./terminal.ts";

// Node's own decoder reads older encodings otherwise than browsers do, and so would change scores.
globalThis.TextDecoder = TextDecoder as typeof globalThis.TextDecoder;

const MOST_LINES = 10;

const HINTS: Record<Question["about"], string> = {
  text: "If columns do hold the messages, name each with --text COLUMN.",
  label:
    "Name the label column with --label COLUMN, or give all its rows one label with --spam FILE or --ham FILE.",
  unit: "Say which with --per line or --per file.",
  meaning: "Say what each value, folder or file is with --spam NAME, --ham NAME or --skip NAME.",
};

function some(lines: string[], most = MOST_LINES): string[] {
  return lines.length > most
    ? [...lines.slice(0, most), `…and ${lines.length - most} more.`]
    : lines;
}

export function skipsOf({ entries }: Plan): { where: string; reason: string }[] {
  return entries.flatMap((entry) =>
    describeSkips(entry).map((reason) => ({ where: entry.name, reason })),
  );
}

function describeQuestion({ name, question, groups, table }: Entry): string {
  const values = groups
    .filter(({ value, meaning }) => question?.about === "meaning" && value !== WHOLE && !meaning)
    .map(
      ({ value, count, example }) =>
        `  ${listed([value])} (${plural(count, table ? "row" : "message")}), such as: ${listed([example])}`,
    );
  return [`${name}: ${question?.text}.`, ...some(values, 30)].join("\n");
}

/** Several sets of files, such as those to train and to test on, share the options. */
export async function inspectAll(
  sets: Source[][],
  options: ReadOptions,
  purpose: Purpose,
): Promise<Inspection[]> {
  const opened: Content[][] = [];
  for (const sources of sets)
    opened.push(await open(sources, { encodingOf: () => options.encoding }));
  let inspections: Inspection[] = [];
  const entriesWith = (answers?: Answers): Entry[] => {
    inspections = opened.map((contents) => inspect(contents, answers, purpose));
    return inspections.flatMap(({ plan }) => plan.entries);
  };
  let entries = entriesWith();
  const columns = columnAnswers(entries, options);
  if (columns.size > 0) entries = entriesWith(columns);
  if (options.spam || options.ham || options.skip)
    entries = entriesWith(meaningAnswers(entries, options, columns));

  const asking = entries.filter(({ question }) => question);
  if (asking.length === 0) return inspections;
  const hints = new Set(asking.map(({ question }) => HINTS[(question as Question).about]));
  if (asking.some(({ table, question }) => table && question?.about === "meaning"))
    hints.add("If another column holds the labels, name it with --label COLUMN.");
  throw new SpamlabError([...some(asking.map(describeQuestion), 30), ...hints].join("\n"));
}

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
