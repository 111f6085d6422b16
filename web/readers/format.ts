// Tells what a file is from its first bytes, since names lie.

import { SpamlabError } from "../engine/errors.ts";
import type { OpenFile } from "./source.ts";

export type Format = "gzip" | "zip" | "mailbox" | "mail" | "text";

const REFUSED: [RegExp, string][] = [
  [/^$/, "is empty"],
  [
    /^(ï»¿)?\s*(<!--.*?-->\s*)*<(!doctype html|html|head|body)\b/is,
    "is a web page, not data. Download the raw file, not the page that shows it",
  ],
  [
    /^version https:\/\/git-lfs/,
    "is a Git LFS pointer, not the data. Download the file that it points to",
  ],
  [/^ÐÏ.à/, "is an old or password-protected Office file. Save it as .xlsx or CSV"],
  [/^%PDF/, "is a PDF, not a table or e-mail"],
  [/^SPAMLAB\W/, "is a model file, not messages"],
  [/^.{257}ustar/s, "is a tar archive. Unpack it, and use the folder"],
];

const HEADER_BLOCK = /^(?:[A-Za-z][\w.-]*:.*(?:\r?\n|$)(?:[ \t].*(?:\r?\n|$))*)+/;
const MAIL_HEADER =
  /^(from|to|subject|date|received|return-path|message-id|mime-version|content-type|delivered-to):/gim;

/** Two different mail headers at the very top. One alone is as likely to be plain text. */
export function isRawMail(text: string): boolean {
  const top = text.slice(0, 20_000).replace(/^(\uFEFF|ï»¿)?\s*(From .*\r?\n)?/, "");
  const names = HEADER_BLOCK.exec(top)?.[0].toLowerCase().match(MAIL_HEADER);
  return new Set(names).size >= 2;
}

export function formatOf({ name, head }: OpenFile): Format {
  const start = String.fromCharCode.apply(null, head as unknown as number[]);
  if (start.startsWith("\x1f\x8b")) return "gzip";
  if (start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06")) return "zip";
  if (/^\s*From \S.*\r?\n[A-Za-z][\w.-]*:/.test(start)) return "mailbox";
  // A long first header, such as a signature, can fill the head all by itself.
  if (isRawMail(start) || /^(received|return-path|delivered-to):/i.test(start)) return "mail";
  const refusal = REFUSED.find(([pattern]) => pattern.test(start));
  if (refusal) throw new SpamlabError(`${name} ${refusal[1]}.`);
  return /\.eml$/i.test(name) && HEADER_BLOCK.test(start) ? "mail" : "text";
}
