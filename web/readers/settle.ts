// Makes a plan where nobody can be asked: options answer its questions, and one left open is an error.

import { SpamlabError } from "../engine/errors.ts";
import type { Model } from "../engine/model.ts";
import { columnAnswers, meaningAnswers, type ReadOptions } from "./answers.ts";
import { askIfBackwards } from "./backwards.ts";
import { type Content, open } from "./contents.ts";
import { type Inspection, inspect, type Purpose } from "./inspect.ts";
import { type Answers, type Entry, type Plan, type Question, WHOLE } from "./plan.ts";
import { gatheredIn } from "./sorting.ts";
import type { Source } from "./source.ts";
import { describeSkips, listed, plural } from "./summary.ts";

/** How the user writes an option with its value. */
type Spelling = (option: keyof ReadOptions, value: string) => string;

const MOST_LINES = 10;

const HINTS: Record<Question["about"], (spell: Spelling) => string> = {
  text: (spell) => `If columns do hold the messages, name each with ${spell("text", "COLUMN")}.`,
  label: (spell) =>
    `Name the label column with ${spell("label", "COLUMN")}, or give all its rows one label with ${spell("spam", "FILE")} or ${spell("ham", "FILE")}.`,
  unit: (spell) => `Say which with ${spell("per", "line")} or ${spell("per", "file")}.`,
  meaning: (spell) =>
    `Say what each value, folder or file is with ${spell("spam", "NAME")}, ${spell("ham", "NAME")} or ${spell("skip", "NAME")}.`,
};

export function some(lines: string[], most = MOST_LINES): string[] {
  return lines.length > most
    ? [...lines.slice(0, most), `…and ${lines.length - most} more.`]
    : lines;
}

export function skipsOf({ entries }: Plan): { where: string; reason: string }[] {
  return entries.flatMap((entry) =>
    describeSkips(entry).map((reason) => ({ where: entry.name, reason })),
  );
}

function describeQuestion({ name, question, groups, table }: Entry, contents: Content[]): string {
  const values = groups
    .filter(({ value, meaning }) => question?.about === "meaning" && value !== WHOLE && !meaning)
    .map(
      ({ value, count, example }) =>
        `  ${listed([value])} (${plural(count, table ? "row" : "message")}), such as: ${listed([example])}`,
    );
  // Files that were given with no folder are gathered under a name that the user never wrote.
  const loose =
    name === "./"
      ? contents.filter(({ kind, source }) => kind === "mail" && gatheredIn(source) === name)
      : [];
  const files = some(
    loose.map(({ source }) => source.name),
    3,
  ).join(", ");
  return [`${name}${files && ` (${files})`}: ${question?.text}.`, ...some(values, 30)].join("\n");
}

export async function openAll(sets: Source[][], { encoding }: ReadOptions): Promise<Content[][]> {
  const opened: Content[][] = [];
  for (const sources of sets) opened.push(await open(sources, { encodingOf: () => encoding }));
  return opened;
}

/** Several sets of files, such as those to train and to test on, share the options. */
export async function settle(
  sets: Source[][],
  options: ReadOptions,
  purpose: Purpose,
  spell: Spelling,
): Promise<Inspection[]> {
  return settleOpened(await openAll(sets, options), options, purpose, spell);
}

const loadReady = async (): Promise<Model> => (await import("../ready/index.ts")).ready();

export async function settleOpened(
  opened: Content[][],
  options: ReadOptions,
  purpose: Purpose,
  spell: Spelling,
): Promise<Inspection[]> {
  let inspections: Inspection[] = [];
  const entriesWith = (answers?: Answers): Entry[] => {
    inspections = opened.map((contents) => inspect(contents, answers, purpose));
    return inspections.flatMap(({ plan }) => plan.entries);
  };
  let entries = entriesWith();
  let answers = columnAnswers(entries, options);
  if (answers.size > 0) entries = entriesWith(answers);
  if (options.spam || options.ham || options.skip) {
    answers = meaningAnswers(entries, options, answers);
    entries = entriesWith(answers);
  }
  if (purpose === "training") {
    for (const [at, inspection] of inspections.entries())
      inspections[at] = await askIfBackwards(inspection, answers, loadReady);
    entries = inspections.flatMap(({ plan }) => plan.entries);
  }

  const asking = entries.filter(({ question }) => question);
  if (asking.length === 0) return inspections;
  const hints = new Set(asking.map(({ question }) => HINTS[(question as Question).about](spell)));
  const coded = asking.find(({ table, question }) => table && question?.about === "meaning");
  if (coded?.table?.label !== undefined && entries.length > 1)
    hints.add(`To speak of one file alone, write ${spell("spam", `${coded.name}:VALUE`)}.`);
  if (coded)
    hints.add(`If another column holds the labels, name it with ${spell("label", "COLUMN")}.`);
  const questions = asking.map((entry) => describeQuestion(entry, opened.flat()));
  throw new SpamlabError([...some(questions, 30), ...hints].join("\n"));
}
