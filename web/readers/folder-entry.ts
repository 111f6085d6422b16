// A mailbox, a list of messages, or a folder with a message in each file, as an entry of the plan.

import type { Message } from "../engine/messages.ts";
import type { Mails, Tabular } from "./contents.ts";
import { gmailLabels, labelsIn } from "./mail/gmail.ts";
import { labelOfFile, meaningOfName } from "./places.ts";
import { type Answer, type Entry, type Meaning, type Unit, WHOLE } from "./plan.ts";
import { pathParts } from "./source.ts";
import { linesOf } from "./table/grid.ts";
import { type Inspected, type Sheet, Tally } from "./tally.ts";

export type Prose = Tabular & { text: string };

export interface Folder {
  name: string;
  /** The part of its path that can say what its messages are. */
  path: string;
  files: (Mails | Prose)[];
  /** Each of its files is one message, and may have a label in its name. */
  isGathered?: boolean;
  /** Unset where its plain text could be either. */
  unit?: Unit;
}

interface Item {
  file: string;
  number: number;
  message?: Message;
  /** Why it is no message to train on. */
  problem?: string;
  gmail: string[];
  cells: string[];
}

function itemsOf(content: Mails | Prose, unit: Unit): Item[] {
  const file = content.source.name;
  if (content.kind === "grid") {
    const texts = unit === "line" ? linesOf(file, content.text) : [content.text];
    return texts.map((text, at) => ({
      file,
      number: at + 1,
      ...(text.trim() ? { message: text } : unit === "file" && { problem: "no text" }),
      gmail: [],
      cells: unit === "line" ? [text] : [],
    }));
  }
  return content.mails.map((mail, at) => {
    const item = { file, number: at + 1, gmail: [], cells: [] };
    if (mail instanceof Error) return { ...item, problem: `not parsed (${mail.message})` };
    const problem = mail.isDeleted ? "deleted" : undefined;
    const gmail = labelsIn(mail.gmailLabels);
    return { ...item, message: mail.message, problem, gmail, cells: [mail.from, mail.subject] };
  });
}

function sheetOf(items: Item[], { files }: Folder, unit: Unit): Sheet {
  const messages = items.map((item) => item.message);
  const hasMail = files.some(({ kind }) => kind === "mail");
  if (unit === "line" && files.length === 1 && !hasMail)
    return { header: ["text"], textColumns: [0], rows: items.map((item) => item.cells), messages };
  const rows = items.map(({ file, number, cells, message }) => {
    const isLine = cells.length === 1 && hasMail;
    return [file, String(number), ...(isLine ? ["", String(message ?? "")] : cells)];
  });
  const rest = hasMail ? ["from", "subject"] : unit === "line" ? ["text"] : [];
  return { header: ["file", "number", ...rest], textColumns: [0, 2, 3], rows, messages };
}

function formatOf({ files: [first, ...rest] }: Folder, unit: Unit): string {
  if (rest.length === 0 && first?.kind === "mail")
    return first.mails.length === 1 ? "e-mail" : "mailbox";
  return `one message per ${unit}`;
}

export function folderEntry(folder: Folder, answer: Answer, place?: Meaning): Inspected {
  const { name, files } = folder;
  const unit = answer.unit ?? folder.unit ?? "file";
  const items = files.flatMap((file) => itemsOf(file, unit));
  const isOneFile = !folder.isGathered;
  // A single e-mail was put in its folder on purpose, whatever Gmail once made of it.
  const usesGmail = (isOneFile || !place) && items.some((item) => item.gmail.length > 0);
  const gmail = gmailLabels(usesGmail ? items.map((item) => item.gmail) : [], answer.meanings);
  // A saved mail is often named after its subject, so its folder comes before such a name.
  const labelOf = (file: string): string | undefined => {
    const said = place ? undefined : meaningOfName(pathParts(file).at(-1) ?? "");
    return isOneFile ? undefined : (labelOfFile(file) ?? (said === "spam" ? said : undefined));
  };

  const tally = new Tally();
  for (const [at, { file, number, message, problem, gmail: labels }] of items.entries()) {
    if (problem) tally.skip(problem, isOneFile ? `message ${number}` : file);
    else if (message !== undefined)
      tally.add(
        message,
        tally.groupCalled(labelOf(file) ?? gmail.deciding(usesGmail ? labels : [])),
        at,
      );
  }
  const said = tally.groups.map(({ value }) => gmail.meaningOf(value) ?? meaningOfName(value));
  const isSorted = usesGmail && said.includes("spam") && said.includes("ham");
  const groups = tally.groups.map((group, at) => {
    if (group.value === WHOLE)
      return { ...group, meaning: (isSorted ? undefined : place) ?? said[at] };
    // Spam that Gmail let through, saved as spam.mbox, still says Inbox.
    const isDisputed = usesGmail && !isSorted && place === "spam" && said[at] === "ham";
    return { ...group, meaning: isDisputed ? undefined : said[at] };
  });

  const prose = files.find((file) => file.kind === "grid");
  const entry: Entry = { name, format: formatOf(folder, unit), groups, skips: tally.skips };
  if (prose) Object.assign(entry, { encoding: prose.encoding, unit });
  if (prose && !answer.unit && !folder.unit)
    entry.question = { about: "unit", text: "its text could be a message per line or per file" };
  return { entry, tally, sheet: () => sheetOf(items, folder, unit) };
}
