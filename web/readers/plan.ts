// A plan says how some files are read. `inspect` makes one, and `read` follows it.

import type { Label } from "../engine/messages.ts";

export type Meaning = Label | "skip";
/** What one message is, in a plain text file. */
export type Unit = "line" | "file";

/** The messages of an entry that share a label value or a Gmail label. */
export interface Group {
  /** WHOLE where only the entry's own name speaks for them. */
  value: string;
  count: number;
  example: string;
  /** Unset until the file or the user says. */
  meaning?: Meaning;
  /** The ways that a table writes the value. */
  spellings?: string[];
}

export const WHOLE = "";

/** Rows or files that hold no usable message, whatever the answers are. */
export interface Skip {
  reason: string;
  count: number;
  /** The first few, such as "row 7". */
  places: string[];
}

/** Columns are indices into `columns`. */
export interface TableLayout {
  columns: string[];
  /** The first rows that are not blank, titles and header included. */
  top: string[][];
  /** The row of `top` that names the columns, or -1. */
  header: number;
  /** The first row of `top` that is data. */
  start: number;
  text: number[];
  label?: number;
  /** Rows with words in unnamed columns after the text, which are not read. */
  spills: number;
  /** Set where any CSV library, told this, finds the same cells. */
  standard?: { delimiter: string; isQuoted: boolean; rowsAbove: number };
}

export interface Question {
  about: "text" | "label" | "unit" | "meaning";
  text: string;
}

/** A table, sheet, mailbox, folder or list of messages. */
export interface Entry {
  /** Its path, which no other entry has. */
  name: string;
  format: string;
  encoding?: string;
  table?: TableLayout;
  /** Set where it has plain text. */
  unit?: Unit;
  groups: Group[];
  skips: Skip[];
  question?: Question;
}

export interface Plan {
  entries: Entry[];
  /** Files and sheets that hold no messages, such as a README. */
  passedOver: string[];
}

/** What the user said about one entry. */
export interface Answer {
  encoding?: string;
  header?: number;
  text?: number[];
  /** null: no column holds labels. */
  label?: number | null;
  unit?: Unit;
  /** By a group's value. */
  meanings?: Map<string, Meaning>;
  isLeftOut?: boolean;
}

/** By an entry's name. */
export type Answers = Map<string, Answer>;

export interface Counts {
  spam: number;
  ham: number;
  skipped: number;
}

export function countsOf(entries: Entry[]): Counts {
  const counts = { spam: 0, ham: 0, skipped: 0 };
  for (const { groups, skips } of entries) {
    for (const { meaning, count } of groups)
      if (meaning) counts[meaning === "skip" ? "skipped" : meaning] += count;
    for (const { count } of skips) counts.skipped += count;
  }
  return counts;
}

/** A meaning is about a column's value, so another column or encoding takes it back. */
export function withAnswer(answers: Answers, name: string, change: Answer): Answers {
  const earlier = answers.get(name);
  const isRelabelled = "label" in change || "header" in change || "encoding" in change;
  const kept = isRelabelled ? [] : (earlier?.meanings ?? []);
  const meanings = new Map([...kept, ...(change.meanings ?? [])]);
  return new Map(answers).set(name, { ...earlier, ...change, meanings });
}
