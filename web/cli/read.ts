// Hands files to the readers, and tells the user what they made of them.

import { Dataset } from "../engine/dataset.ts";
import { SpamlabError } from "../engine/errors.ts";
import { MessageList } from "../engine/messages.ts";
import type { DatasetUse } from "../engine/names.ts";
import type { ReadOptions } from "../readers/answers.ts";
import type { Content } from "../readers/contents.ts";
import type { Inspection, Purpose } from "../readers/inspect.ts";
import { countsOf, type Plan } from "../readers/plan.ts";
import { type LabelledMessages, read } from "../readers/read.ts";
import { openAll, settleOpened, skipsOf, some } from "../readers/settle.ts";
import type { Source } from "../readers/source.ts";
import { withStandardDecoder } from "../readers/standard-decoder.ts";
import { describeCounts, describeReading, missingClass } from "../readers/summary.ts";
import { optimiseLater } from "./optimiser.ts";
import { nameAt } from "./sources.ts";
import { isStdin, STDIN_NAME } from "./stdin.ts";
import { note } from "./terminal.ts";

/** `--spam -` is about standard input, unless "-" may be a label in a file. */
function withStdinNamed(options: ReadOptions, contents: Content[]): ReadOptions {
  const piped = contents.find(({ source }) => source.name === STDIN_NAME);
  const hasDash = piped?.kind === "grid" && piped.grid.top.some((row) => row.includes("-"));
  if (!piped || hasDash) return options;
  const named = (names?: string[]): string[] | undefined =>
    names?.map((name) => (isStdin(name) ? STDIN_NAME : name));
  return { ...options, spam: named(options.spam), ham: named(options.ham) };
}

/** An e-mail is gathered with the others in its folder. One that has its own label stands apart. */
function withMailsApart(contents: Content[], { spam = [], ham = [] }: ReadOptions): Content[] {
  const apart = new Set([STDIN_NAME, ...[...spam, ...ham].map(nameAt)]);
  return contents.map((content) =>
    content.kind === "mail" && apart.has(content.source.name)
      ? { ...content, isMailbox: true }
      : content,
  );
}

export async function inspectAll(
  sets: Source[][],
  given: ReadOptions,
  purpose: Purpose,
): Promise<Inspection[]> {
  const opened = await withStandardDecoder(() => {
    optimiseLater();
    return openAll(sets, given);
  });
  const options = withStdinNamed(given, opened.flat());
  const contents = opened.map((set) => withMailsApart(set, given));
  return settleOpened(contents, options, purpose, (name, value) => `--${name} ${value}`);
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

/** `needs` is about the first set. One class is enough in any other. */
export async function readLabelled(
  sets: Source[][],
  options: ReadOptions,
  needs: "both classes" | "either class" = "both classes",
): Promise<[Read, Read?]> {
  const inspections = await inspectAll(sets, options, "training");
  return inspections.map((inspection, at) => {
    const { plan } = inspection;
    const labelled = read(inspection);
    const needsBoth = at === 0 && needs === "both classes";
    const missing = (needsBoth || labelled.labels.length === 0) && missingClass(plan);
    if (missing) throw new SpamlabError(missing);
    notePlan(plan, true);
    const skips = skipsOf(plan).map(({ where, reason }) => `Skipped in ${where}: ${reason}.`);
    for (const line of some(skips)) note(line);
    note(`Read ${describeCounts(countsOf(plan.entries))}.`);
    return { ...labelled, plan };
  }) as [Read, Read?];
}

/**
 * The second set's rows start at `cut`. Unless the messages are kept, nothing here holds on to the
 * files' text, so its memory is free for training.
 */
export async function readDataset(
  sets: Source[][],
  options: ReadOptions,
  { use, keepsMessages }: { use: DatasetUse; keepsMessages?: boolean },
): Promise<{ data: Dataset; cut: number; messages?: MessageList; plan: Plan }> {
  const [first, second] = await readLabelled(sets, options);
  const cut = first.messages.length;
  const messages = second
    ? new MessageList(cut + second.messages.length, (row) =>
        row < cut ? first.messages.at(row) : second.messages.at(row - cut),
      )
    : first.messages;
  const labels = second ? first.labels.concat(second.labels) : first.labels;
  return {
    data: new Dataset(messages, labels, use),
    cut,
    messages: keepsMessages ? messages : undefined,
    // A slice of a string keeps the whole alive, and a copy does not.
    plan: structuredClone(first.plan),
  };
}
