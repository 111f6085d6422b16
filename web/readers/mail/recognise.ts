// Tells mail from other text by how it starts. Every file comes through here, so no parser is loaded.

import { hasMailHeaders, LEAD, SEPARATOR } from "../../engine/raw-mail.ts";

/** Apple Mail starts a file with the size of its message. */
const BYTE_COUNT = /^(\d{1,10}) *\r?\n/;
const HEADER = /^[A-Za-z][\w.-]*:/;
/** Only programs write these, and one long header, such as a signature, can fill the start. */
const STORED_HEADER =
  /^(received|return-path|delivered-to|(dkim|arc)-[\w-]+|x-(mozilla-status|account-key|gm-thrid|gmail-labels|imap)):/i;
/** A sender with a full date, or an address alone, is no sentence: any header may follow. */
const SURE_SEPARATOR =
  /^From (\S.{0,200} (mon|tue|wed|thu|fri|sat|sun),? +(\w{3} +\d\d?|\d\d? \w{3}) .{0,6}\d:\d\d|[^\s@,]+@[^\s,]+ *\r?\n)/i;
/** Bare, one word, or with some other date: these need what is plainly mail after them. */
const POSSIBLE_SEPARATOR = /^From (\S*\r?\n|\S* +\r?\n|.*(\d\d:\d\d|\d{4}|@))/;

const startsAsMail = (text: string): boolean => hasMailHeaders(text) || STORED_HEADER.test(text);

/** The length of the separator that the text starts with, or 0 if it starts no message. */
export function separatorLength(text: string): number {
  const separator = SEPARATOR.exec(text)?.[0] ?? "";
  const after = text.slice(separator.length);
  const startsMessage = SURE_SEPARATOR.test(separator)
    ? HEADER.test(after)
    : POSSIBLE_SEPARATOR.test(separator) && startsAsMail(after);
  return startsMessage ? separator.length : 0;
}

/** Where the message lies in an .emlx file. */
export function emlxRange(start: string): [number, number] | undefined {
  const count = BYTE_COUNT.exec(start);
  return count ? [count[0].length, count[0].length + Number(count[1])] : undefined;
}

/** `start` is the first few kilobytes of the file, as Latin-1. */
export function mailFormatOf(name: string, start: string): "mailbox" | "mail" | undefined {
  const top = start.replace(LEAD, "");
  if (separatorLength(top)) return "mailbox";
  const message = top.slice(emlxRange(start)?.[0]);
  return startsAsMail(message) || (/\.emlx?$/i.test(name) && HEADER.test(message))
    ? "mail"
    : undefined;
}
