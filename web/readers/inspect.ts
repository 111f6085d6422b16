// Turns opened files into a plan. Every choice about how to read them is made here or below.

import type { Content } from "./contents.ts";
import { type Folder, folderEntry } from "./folder-entry.ts";
import { labelOfFile, meaningsOfPlaces, type Place } from "./places.ts";
import { type Answer, type Answers, type Entry, type Meaning, type Plan, WHOLE } from "./plan.ts";
import { namedPath, type Sorted, sortContents, type Unreadable } from "./sorting.ts";
import type { Source } from "./source.ts";
import { listed } from "./summary.ts";
import { type FoundTable, tableEntry } from "./table/entry.ts";
import { type Inspected, type Sheet, Tally } from "./tally.ts";

export type Purpose = "training" | "classifying";

/** A plan, and the messages that it describes, entry by entry. */
export interface Inspection {
  plan: Plan;
  parts: Inspected[];
}

/** A table with more labelled rows than this is meant as data, even if it has no text. */
const FEW_TOTALS = 5;
const NO_ROWS: Sheet = { header: [], textColumns: [], rows: [], messages: [] };

const nameOf = (item: Sorted): string =>
  "files" in item ? item.name : ("table" in item ? item.content : item).source.name;

function placeOf(item: Sorted): Place {
  if ("problem" in item) return { path: "", classes: [] };
  if ("files" in item) {
    const names = item.files.map(({ source }) => source.name).filter((name) => name !== item.name);
    return { path: item.path, classes: names.map(labelOfFile) };
  }
  const [best] = item.candidates;
  return { path: namedPath(item.content.source), classes: best?.isSure ? ["spam", "ham"] : [] };
}

function unreadableEntry({ source: { name }, problem }: Unreadable): Inspected {
  const skips = [{ reason: problem, count: 1, places: [] }];
  return {
    entry: { name, format: "not read", groups: [], skips },
    tally: new Tally(),
    sheet: () => ({ header: ["file"], textColumns: [0], rows: [[name]], messages: [undefined] }),
  };
}

function askAboutMeanings({ groups, table }: Entry): string | undefined {
  const open = groups.filter(({ meaning }) => !meaning).map(({ value }) => value);
  if (open.length === 0) return undefined;
  if (table?.label !== undefined)
    return `it is not plain which values of ${listed([table.columns[table.label] as string])} mean spam`;
  if (open.some((value) => value !== WHOLE)) return "it is not plain which Gmail labels mean spam";
  return `${table ? "no column holds labels such as spam and ham, and " : ""}its name does not say whether it is spam or ham`;
}

function answered(entry: Entry, { meanings, isLeftOut }: Answer, purpose: Purpose): Entry {
  const groups = entry.groups.map((group) => ({
    ...group,
    meaning: isLeftOut ? ("skip" as const) : (meanings?.get(group.value) ?? group.meaning),
  }));
  if (isLeftOut || (purpose === "classifying" && entry.question?.about === "label"))
    return { ...entry, groups, question: undefined };
  const text = purpose === "training" && askAboutMeanings({ ...entry, groups });
  return {
    ...entry,
    groups,
    question: entry.question ?? (text ? { about: "meaning", text } : undefined),
  };
}

export function inspect(
  contents: Content[],
  answers: Answers = new Map(),
  purpose: Purpose = "training",
): Inspection {
  const { sorted, passedOver } = sortContents(contents, answers);
  const meaningOf = meaningsOfPlaces(sorted.map(placeOf));
  const meaningAlone = meaningsOfPlaces([]);
  const tables = sorted.filter((item) => "table" in item);
  const keyOf = ({ table }: FoundTable, meaning?: Meaning): string => `${meaning} ${table.columns}`;
  const named = new Set(tables.map((item) => keyOf(item, meaningOf(placeOf(item).path))));
  const isFound = ({ isIncidental }: Source): boolean => Boolean(isIncidental) && sorted.length > 1;

  function inspectTable(item: FoundTable, answer: Answer): Inspected {
    const { source, grid } = item.content;
    const meaning = meaningOf(namedPath(source));
    // spam.csv may be a table of both classes. Beside a ham.csv with the same columns, it is not.
    const hasTwin = meaning && named.has(keyOf(item, meaning === "spam" ? "ham" : "spam"));
    const isEnough = Boolean(hasTwin) || meaning === "skip" || purpose === "classifying";
    // Notes and totals beside the data must not sink it.
    const isAside =
      isFound(source) && (grid.format === "spreadsheet" || !meaningAlone(namedPath(source)));
    return tableEntry(item, answer, {
      meaning: meaning ?? (isAside ? "skip" : undefined),
      isEnough,
    });
  }

  function inspectFolder(item: Folder, answer: Answer): Inspected {
    const { name, path, files } = item;
    const isNote =
      files.length === 1 &&
      files.every(({ kind, source }) => kind === "grid" && isFound(source)) &&
      !meaningAlone(path) &&
      sorted.some((other) => other !== item && nameOf(other).startsWith(name));
    if (isNote) return folderEntry({ ...item, unit: "file" }, answer, "skip");
    return folderEntry(
      item,
      answer,
      meaningOf(path) ?? (name.endsWith("/") ? undefined : labelOfFile(name)),
    );
  }

  const parts: Inspected[] = [];
  for (const item of sorted) {
    const answer = answers.get(nameOf(item)) ?? {};
    let part: Inspected;
    if ("problem" in item) part = unreadableEntry(item);
    else if ("files" in item) part = inspectFolder(item, answer);
    else {
      part = inspectTable(item, answer);
      const hasNoText = part.entry.table?.text.length === 0;
      const isMeantAsData = item.table.sample.length > FEW_TOTALS && item.candidates[0]?.isSure;
      if (hasNoText && isFound(item.content.source) && !isMeantAsData) {
        passedOver.push(part.entry.name);
        continue;
      }
    }
    const entry = answered(part.entry, answer, purpose);
    parts.push({ ...part, entry, sheet: answer.isLeftOut ? () => NO_ROWS : part.sheet });
  }
  return { plan: { entries: parts.map(({ entry }) => entry), passedOver }, parts };
}
