// Sorts opened files into what the plan has entries for: tables, folders, and files not read.

import type { Content, Mails, Tabular } from "./contents.ts";
import type { Folder, Prose } from "./folder-entry.ts";
import {
  folderOf,
  labelOfFile,
  meaningOfName,
  readableName,
  shownFolder,
  stemOf,
} from "./places.ts";
import type { Answers, Unit } from "./plan.ts";
import { pathParts, type Source } from "./source.ts";
import { isColumnName } from "./table/column-names.ts";
import type { FoundTable } from "./table/entry.ts";
import { labelColumns } from "./table/label-column.ts";
import { tableOf } from "./table/table.ts";

/** With this many files in a folder, each is one message. */
const MANY_FILES = 10;
const MANY_LINES = 50;
const FEW_LINES = 4;

export type Unreadable = Extract<Content, { kind: "unreadable" }>;
export type Sorted = FoundTable | Folder | Unreadable;

export const namedPath = ({ name, above = 0 }: Source): string =>
  readableName(pathParts(name).slice(above).join("/"));

/** The name of the entry that gathers this file with the others in its folder. */
export const gatheredIn = ({ name, batch = "." }: Source): string =>
  `${readableName(shownFolder(folderOf(name))) || batch}/`;

/** Prose with a comma in each line can pass for a table, but not for one with such columns. */
function isTable({ content, table, candidates: [best] }: FoundTable, neighbours: number): boolean {
  if (content.text === undefined || (best?.isWorded && table.sample.length > 1)) return true;
  const hasColumns = table.grid.separator === "\t" || table.names.some(isColumnName);
  const hasFlags = best && table.sample.length >= 20;
  const isCoded = best?.values.length && best.values.every((value) => /^\d$/.test(value));
  return neighbours < MANY_FILES && Boolean(hasColumns || hasFlags || isCoded);
}

const lineCount = ({ text }: Prose): number => text.match(/\S.*/g)?.length ?? 0;

/** A list such as spam.txt, or the only file given, has a message on each line. */
function unitOfList(file: Prose, neighbours: number): Unit | undefined {
  const name = pathParts(file.source.name).at(-1) ?? "";
  if (neighbours === 1 || (meaningOfName(name) && !labelOfFile(name))) return "line";
  return lineCount(file) > 1 ? undefined : "file";
}

function unitOfFolder(files: (Mails | Prose)[]): Unit | undefined {
  if (files.length >= MANY_FILES) return "file";
  const most = files.length === 1 ? FEW_LINES : MANY_LINES;
  return files.some((file) => file.kind === "grid" && lineCount(file) >= most) ? undefined : "file";
}

/** Some collections keep each message twice: as it came, and as a JSON record. */
function copiesIn(contents: Content[]): Set<Content> {
  const isSingle = (content: Content): boolean =>
    content.kind === "mail"
      ? !content.isMailbox || content.mails.length === 1
      : content.kind === "grid" && content.text !== undefined;
  const stems = new Set(contents.filter(isSingle).map(({ source }) => stemOf(source.name)));
  const isRecord = (content: Content): content is Tabular =>
    content.kind === "grid" && /\.json$/i.test(content.source.name) && content.grid.top.length <= 2;
  return new Set(contents.filter((each) => isRecord(each) && stems.has(stemOf(each.source.name))));
}

export function sortContents(
  contents: Content[],
  answers: Answers,
): { sorted: Sorted[]; passedOver: string[] } {
  const copies = copiesIn(contents);
  const isPassed = (content: Content): boolean =>
    content.kind === "housekeeping" || copies.has(content);
  const crowds = new Map<string, number>();
  for (const { source } of contents.filter((content) => !isPassed(content)))
    crowds.set(gatheredIn(source), (crowds.get(gatheredIn(source)) ?? 0) + 1);

  const sorted: Sorted[] = [];
  const folders = new Map<string, Folder>();
  const addMessages = (file: Mails | Prose, neighbours: number): void => {
    const { source } = file;
    const own = { name: source.name, path: namedPath(source), files: [file] };
    const baseName = pathParts(source.name).at(-1) ?? "";
    const isList = !source.isIncidental || (meaningOfName(baseName) && !labelOfFile(baseName));
    // A single e-mail may start with a mailbox's separator line.
    const isMailbox = file.kind === "mail" && file.isMailbox;
    if (isMailbox && (file.mails.length > 1 || isList || /\.mbo?x$/i.test(baseName)))
      sorted.push(own);
    else if (file.kind === "grid" && isList && neighbours < MANY_FILES)
      sorted.push({ ...own, unit: unitOfList(file, neighbours) });
    else {
      const name = gatheredIn(source);
      const folder = folders.get(name) ?? {
        name,
        path: folderOf(own.path),
        files: [],
        isGathered: true,
      };
      if (!folders.has(name)) sorted.push(folder);
      folders.set(name, folder);
      folder.files.push(file);
    }
  };

  for (const content of contents) {
    const neighbours = crowds.get(gatheredIn(content.source)) ?? 0;
    if (isPassed(content)) continue;
    if (content.kind === "unreadable") sorted.push(content);
    else if (content.kind === "mail") addMessages(content, neighbours);
    else if (content.kind === "grid") {
      const answer = answers.get(content.source.name);
      const table = tableOf(content.grid, answer?.header);
      const found = { content, table, candidates: labelColumns(table, answer?.text) };
      const isProse = answer?.unit ? content.text !== undefined : !isTable(found, neighbours);
      if (isProse) addMessages(content as Prose, neighbours);
      else sorted.push(found);
    }
  }
  for (const folder of folders.values()) {
    folder.unit = unitOfFolder(folder.files);
    const [{ kind, source }] = folder.files as [Mails | Prose];
    const isNamedAlone = folder.files.length === 1 && !source.isIncidental && !source.batch;
    if (kind === "mail" && isNamedAlone) folder.name = source.name;
  }
  return { sorted, passedOver: contents.filter(isPassed).map(({ source }) => source.name) };
}
