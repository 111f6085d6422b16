// Says a plan in words, for the page and the command alike.

import { type Counts, countsOf, type Entry, type Plan, WHOLE } from "./plan.ts";

/** toLocaleString would add a tenth to the time of a small command. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export const listed = (names: string[]): string =>
  names
    .slice(0, 12)
    .map((name) => JSON.stringify(name.slice(0, 60)))
    .join(", ") + (names.length > 12 ? ", …" : "");

export function describeCounts({ spam, ham, skipped }: Counts): string {
  const classes = `${grouped(spam)} spam and ${grouped(ham)} ham`;
  return `${plural(spam + ham, "message")}: ${classes}${skipped ? `; ${grouped(skipped)} skipped` : ""}`;
}

/** How an entry is read, such as `comma-separated text (utf-8), text from "v2"`. */
export function describeReading({ format, encoding, table, groups }: Entry): string {
  const named = (columns: number[]): string =>
    columns.map((column) => `"${table?.columns[column]}"`).join(" and ");
  const titles = table ? (table.header < 0 ? table.start : table.header) : 0;
  const spam = groups.filter(({ meaning, value }) => meaning === "spam" && value !== WHOLE);
  const facts = [
    encoding ? `${format} (${encoding})` : format,
    titles > 0 && `${plural(titles, "title row")} passed over`,
    table?.text.length && `text from ${named(table.text)}`,
    table?.spills &&
      `${plural(table.spills, "row")} with more text in unnamed columns, which are not read`,
    table?.label !== undefined && `labels from ${named([table.label])}`,
    spam.some(({ value }) => value !== "spam") &&
      `spam is ${listed(spam.map(({ value }) => value))}`,
  ];
  return facts.filter(Boolean).join(", ");
}

/** One line for each reason that some of an entry's messages are not used. */
export function describeSkips({ groups, skips, table }: Entry): string[] {
  const noun = table ? "row" : "message";
  const unused = groups
    .filter(({ meaning }) => meaning === "skip")
    .map(
      ({ value, count }) =>
        `${plural(count, noun)} ${value === WHOLE ? "with no spam or ham label" : `labelled ${listed([value])}`}`,
    );
  const unusable = skips.map(({ reason, count, places }) =>
    places.length === 0
      ? reason
      : `${plural(count, noun)}, ${reason}: ${places.join(", ")}${count > places.length ? ", …" : ""}`,
  );
  return [...unused, ...unusable];
}

/**
 * Why the plan's messages cannot be trained on, with the skips first: they are the likely cause.
 * Training refuses them too, but the page asks this before that, on a thread that has no core.
 */
export function missingClass({ entries, passedOver }: Plan): string | undefined {
  const { spam, ham } = countsOf(entries);
  if (spam > 0 && ham > 0) return undefined;
  const skipped = entries.flatMap((entry) =>
    describeSkips(entry).map((skip) => `Skipped in ${entry.name}: ${skip}.`),
  );
  const byName = entries.find(({ table }) => table && table.label === undefined);
  return [
    ...skipped.slice(0, 5),
    spam + ham === 0 && passedOver.length > 0 && `No messages were found in ${listed(passedOver)}.`,
    byName && `In ${byName.name}, no column holds labels.`,
    spam + ham === 0
      ? "There are no labelled messages."
      : `Training needs both classes, spam and ham, but every message is ${spam ? "spam" : "ham"}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
