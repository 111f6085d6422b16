// Turns the reading options into answers. Each goes to the entries that asked, if any of them did.

import { SpamlabError } from "../engine/errors.ts";
import { labelOfWord, normalized } from "./label-words.ts";
import { stemOf } from "./places.ts";
import { type Answers, type Entry, type Meaning, type Unit, WHOLE, withAnswer } from "./plan.ts";
import { pathParts } from "./source.ts";
import { listed } from "./summary.ts";

export interface ReadOptions extends Partial<Record<Meaning | "text" | "label", string[]>> {
  encoding?: string;
  per?: Unit;
}

/** Whether `name` is this entry's path, or a file or folder on it. */
function isCalled(entry: Entry, name: string): boolean {
  const forms = (path: string): string[] =>
    [
      pathParts(path),
      pathParts(path).map((part) => stemOf(part).replace(/^\.(inbox\.)?/i, "")),
    ].map((parts) => `/${parts.map(normalized).join("/")}/`);
  return (
    entry.name === name || forms(entry.name).some((path) => path.includes(forms(name)[0] as string))
  );
}

/** `b.csv:kind` is about b.csv alone. */
function scoped(option: string, entries: Entry[]): [Entry[], string] {
  const [, file, value = ""] = /^(.+?):(.+)$/s.exec(option) ?? [];
  const called = file ? entries.filter((entry) => isCalled(entry, file)) : [];
  return called.length > 0 ? [called, value] : [entries, option];
}

function askingFirst<T extends { entry: Entry }>(found: T[]): T[] {
  const asking = found.filter(({ entry }) => entry.question);
  return asking.length > 0 ? asking : found;
}

/** By name, or by number from 1. A name in a row that was taken for data makes that the header. */
function columnsCalled(
  option: string,
  all: Entry[],
): { entry: Entry; column: number; header: number }[] {
  const [entries, wanted] = scoped(option, all);
  const number = Number(/^(?:column )?(\d+)$/.exec(wanted)?.[1]);
  const indexIn = (names: string[]): number =>
    names.includes(wanted)
      ? names.indexOf(wanted)
      : names.map(normalized).indexOf(normalized(wanted));
  const found = entries.flatMap((entry) => {
    const { columns = [], top = [], header = -1 } = entry.table ?? {};
    const inHeader = indexIn(columns) >= 0 ? indexIn(columns) : number - 1;
    if (inHeader >= 0 && inHeader < columns.length) return { entry, column: inHeader, header };
    const row = number ? -1 : top.findIndex((cells) => indexIn(cells) >= 0);
    return row < 0 ? [] : { entry, column: indexIn(top[row] as string[]), header: row };
  });
  if (found.length > 0) return found;
  const columns = [...new Set(entries.flatMap((entry) => entry.table?.columns ?? []))];
  const known =
    columns.length > 0 ? `The columns are ${listed(columns)}` : "None of the files is a table";
  throw new SpamlabError(`There is no column "${wanted}". ${known}.`);
}

export function columnAnswers(entries: Entry[], options: ReadOptions): Answers {
  let answers: Answers = new Map();
  for (const { name, unit } of options.per ? entries : [])
    if (unit) answers = withAnswer(answers, name, { unit: options.per });
  for (const option of options.text ?? []) {
    for (const { entry, column, header } of columnsCalled(option, entries)) {
      const text = [...(answers.get(entry.name)?.text ?? []), column];
      answers = withAnswer(answers, entry.name, { text, header });
    }
  }
  for (const option of options.label ?? []) {
    for (const { entry, column, header } of askingFirst(columnsCalled(option, entries)))
      answers = withAnswer(answers, entry.name, { label: column, header });
  }
  return answers;
}

/** With no value, the whole entry is meant. */
function namedBy(option: string, all: Entry[]): { entry: Entry; value?: string }[] {
  const [entries, wanted] = scoped(option, all);
  const values = entries.flatMap((entry) =>
    entry.groups
      .filter(({ value }) => normalized(value) === normalized(wanted))
      .map(({ value }) => ({ entry, value })),
  );
  const places = entries.filter((entry) => isCalled(entry, wanted)).map((entry) => ({ entry }));
  // `--spam spam` is about the label, and not about a spam.csv that has it.
  const isValue = (entry: Entry): boolean => values.some((found) => found.entry === entry);
  const found = askingFirst([
    ...values,
    ...places.filter(
      ({ entry }) =>
        !isValue(entry) &&
        (entry.table?.label === undefined || entry.question || values.length === 0),
    ),
  ]);
  if (found.length > 0) return found;
  const known = new Set(entries.flatMap(({ groups }) => groups.map(({ value }) => value)));
  known.delete(WHOLE);
  const labels = known.size > 0 ? ` The labels are ${listed([...known])}.` : "";
  throw new SpamlabError(`No label, file or folder is called "${wanted}".${labels}`);
}

export function meaningAnswers(entries: Entry[], options: ReadOptions, earlier: Answers): Answers {
  let answers = earlier;
  const say = ({ name }: Entry, value: string, meaning: Meaning): void => {
    answers = withAnswer(answers, name, { meanings: new Map([[value, meaning]]) });
  };
  const said = ({ name }: Entry, value: string): Meaning | undefined =>
    answers.get(name)?.meanings?.get(value);

  const others = new Set<string>();
  const sorted = new Set<Entry>();
  for (const meaning of ["ham", "skip", "spam"] as const) {
    for (const { entry, value } of (options[meaning] ?? []).flatMap((one) =>
      namedBy(one, entries),
    )) {
      if (value === undefined && meaning === "skip")
        answers = withAnswer(answers, entry.name, { isLeftOut: true });
      else if (value === undefined) {
        if (entry.table) answers = withAnswer(answers, entry.name, { label: null });
        for (const group of entry.table ? [{ value: WHOLE }] : entry.groups)
          say(entry, group.value, meaning);
      } else say(entry, value, meaning);
      if (value === undefined || meaning !== "spam" || !entry.table) continue;
      sorted.add(entry);
      for (const group of entry.groups) others.add(group.value);
    }
  }

  // In a table, naming the spam makes the other values ham, but for what says spam in words.
  for (const entry of entries.filter(({ table }) => table)) {
    for (const { value, meaning } of entry.groups) {
      const isOpen = sorted.has(entry) ? meaning !== "skip" : !meaning && others.has(value);
      if (isOpen && !said(entry, value)) say(entry, value, labelOfWord(value) ?? "ham");
    }
  }

  // Elsewhere the rest may be junk or trash, unless it is the one thing that can be the ham.
  const groups = entries.flatMap((entry) =>
    entry.groups.map(({ value, meaning }) => ({
      entry,
      value,
      meaning: said(entry, value) ?? meaning,
    })),
  );
  const [only, ...more] = groups.filter(({ meaning }) => !meaning || meaning === "ham");
  if (options.spam && only && more.length === 0) say(only.entry, only.value, "ham");
  return answers;
}
