// Tells a raw e-mail from other text by how it starts. The readers share this, and do the parsing.

import { SpamlabError } from "./errors.ts";
import type { Message } from "./messages.ts";

export const LEAD = /^(\uFEFF|ï»¿)?\s*/;
/** An mbox separator, which may be bare, and the escaped copy of it that some exporters add. */
export const SEPARATOR = /^>?From .*\r?\n(?:>From .*\r?\n)?/;
const HEADER_BLOCK = /^(?:[A-Za-z][\w.-]*:.*(?:\r?\n|$)(?:[ \t].*(?:\r?\n|$))*)+/;
const MAIL_HEADER =
  /^(from|to|subject|date|received|return-path|message-id|mime-version|content-type|delivered-to):/gim;
/** Nearly all other text fails this within a word. */
const MAY_BE_MAIL = /^(?:ï»¿)?\s*(?:>?From |[A-Za-z][\w.-]*:)/;

export function hasMailHeaders(text: string): boolean {
  const names = HEADER_BLOCK.exec(text)?.[0].toLowerCase().match(MAIL_HEADER);
  return new Set(names).size >= 2;
}

/** How much comes before the first header: a byte-order mark, blank lines, a separator. */
export function preambleLength(text: string): number {
  return text.length - text.replace(LEAD, "").replace(SEPARATOR, "").length;
}

/** Two different mail headers at the very top. One alone is as likely to be plain text. */
export function isRawMail(text: string): boolean {
  if (!MAY_BE_MAIL.test(text)) return false;
  const top = text.slice(0, 20_000);
  return hasMailHeaders(top.slice(preambleLength(top)));
}

export const isUnparsed = (message: Message): boolean =>
  typeof message === "string" && isRawMail(message);

/** Marks text that only looks like a raw e-mail, such as a table's cell, so that no model refuses it. */
export const asItStands = (message: Message): Message =>
  isUnparsed(message) ? { text: message as string, headers: "" } : message;

export function refuseUnparsed(index: number): never {
  throw new SpamlabError(
    `Message ${index} is a raw e-mail, which this model needs parsed. Pass it through readMail from "spamlab/readers", or give { text, headers: "" } to have it judged as plain text.`,
  );
}
