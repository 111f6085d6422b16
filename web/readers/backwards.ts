// In some published tables 0 means spam. Only their messages can tell, so a filter reads a sample.

import { type Label, textOf } from "../engine/messages.ts";
import type { Model } from "../engine/model.ts";
import type { Inspection } from "./inspect.ts";
import type { Answers, Group } from "./plan.ts";
import { listed } from "./summary.ts";
import type { Inspected, Tally } from "./tally.ts";

/** Distinct messages of each class. */
const SAMPLE = { least: 15, most: 200 };
const MOST_CHARACTERS = 1000;
/** A filter that knows nothing of the messages has a ROC area near 0.5. */
const MOST_AREA = 0.35;
const STANDARD_ERRORS = 3;

type TextsByLabel = Record<Label, string[]>;

/** Spread over the whole table, which may be sorted. */
function sampleOf(tally: Tally, presumed: Map<string, Label>): TextsByLabel {
  const labels = tally.groups.map(({ value }) => presumed.get(value));
  const of = (label: Label): string[] => {
    const all: number[] = [];
    for (let at = 0; at < tally.size; at++) if (labels[tally.groupOf(at)] === label) all.push(at);
    const count = Math.min(all.length, SAMPLE.most);
    const texts = Array.from({ length: count }, (_, at) => {
      const message = tally.message(all[Math.floor((at * all.length) / count)] as number);
      return textOf(message).slice(0, MOST_CHARACTERS);
    });
    return [...new Set(texts)];
  };
  return { spam: of("spam"), ham: of("ham") };
}

const isEnough = ({ spam, ham }: TextsByLabel): boolean =>
  Math.min(spam.length, ham.length) >= SAMPLE.least;

function runsAgainst(filter: Model, sample: TextsByLabel): boolean {
  const familiar = (texts: string[]): string[] =>
    texts.filter((text) => !filter.classify(text).unfamiliar);
  const [spam, ham] = [familiar(sample.spam), familiar(sample.ham)];
  // What little it knows of another language may point either way.
  const isKnown = spam.length > sample.spam.length / 2 && ham.length > sample.ham.length / 2;
  if (!isKnown || !isEnough({ spam, ham })) return false;
  const labels = [...spam.map((): Label => "spam"), ...ham.map((): Label => "ham")];
  const tested = filter.test([...spam, ...ham], labels);
  return tested.curves().rocArea + STANDARD_ERRORS * tested.rocAreaError(MOST_AREA) < MOST_AREA;
}

function asking(part: Inspected, isOpen: (group: Group) => boolean): Inspected {
  const { groups, table } = part.entry;
  const column = listed([table?.columns[table.label as number] as string]);
  const valuesOf = (label: Label): string =>
    listed([...(part.presumed ?? [])].flatMap(([value, its]) => (its === label ? value : [])));
  const text = `${column} may be backwards: to the ready-made filter (English, from model-written and model-labelled messages), the rows with ${valuesOf("ham")} look like spam, and those with ${valuesOf("spam")} do not`;
  const entry = {
    ...part.entry,
    groups: groups.map((group) => (isOpen(group) ? { ...group, meaning: undefined } : group)),
    question: { about: "meaning" as const, text },
  };
  return { ...part, entry };
}

/**
 * Makes a question of each column of flags that plainly runs against the ready-made filter.
 * `loadReady` is called only if there is a column to check. If it fails, nothing is asked.
 */
export async function askIfBackwards(
  inspection: Inspection,
  answers: Answers,
  loadReady: () => Promise<Model>,
): Promise<Inspection> {
  let loading: Promise<Model | undefined> | undefined;
  async function checked(part: Inspected): Promise<Inspected> {
    const { entry, tally, presumed } = part;
    const { meanings, isLeftOut } = answers.get(entry.name) ?? {};
    if (!presumed || entry.question || isLeftOut) return part;
    const isOpen = ({ value }: Group): boolean => presumed.has(value) && !meanings?.has(value);
    const isConfirmed = [...presumed].some(([value, label]) => meanings?.get(value) === label);
    if (isConfirmed || !entry.groups.some(isOpen)) return part;
    const sample = sampleOf(tally, presumed);
    if (!isEnough(sample)) return part;
    loading ??= loadReady().catch(() => undefined);
    const filter = await loading;
    return filter && runsAgainst(filter, sample) ? asking(part, isOpen) : part;
  }

  const parts: Inspected[] = [];
  for (const part of inspection.parts) parts.push(await checked(part));
  (await loading)?.dispose();
  return { plan: { ...inspection.plan, entries: parts.map(({ entry }) => entry) }, parts };
}
