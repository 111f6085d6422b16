// Says in words what was read, for the page and the command alike.

import type { ReadSummary, TableView } from "./reading.ts";

/** toLocaleString would add a tenth to the time of a small command. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function describeCounts({ counts: { spam, ham, skipped } }: ReadSummary): string {
  const classes = `${grouped(spam)} spam and ${grouped(ham)} ham`;
  return `${plural(spam + ham, "message")}: ${classes}${skipped ? `; ${grouped(skipped)} skipped` : ""}`;
}

export function describeTable({
  name,
  format,
  encoding,
  titleRows,
  columns,
  text,
  label,
  values,
}: TableView): string {
  const quoted = (column: number): string => `"${columns[column] ?? `column ${column + 1}`}"`;
  const spam = values.filter((value) => value.label === "spam").map(({ value }) => value);
  const facts = [
    encoding ? `${format} (${encoding})` : format,
    titleRows > 0 && `${plural(titleRows, "title row")} passed over`,
    text.length > 0 && `text from ${text.map(quoted).join(" and ")}`,
    label !== undefined && `labels from ${quoted(label)}`,
    spam.length > 0 && spam.join() !== "spam" && `spam is ${spam.join(" or ")}`,
  ];
  return `${name}: ${facts.filter(Boolean).join(", ")}.`;
}
