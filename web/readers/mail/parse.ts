import { decodeWords, type Email } from "postal-mime";
import type { Mail } from "../../engine/messages.ts";
import type { Bytes } from "../source.ts";
import { bodiesOf } from "./bodies.ts";
import { isDeletedByHeaders } from "./deleted.ts";
import { parseMime } from "./mime.ts";
import { bytesOfPasted, withoutPasteMarks } from "./pasted-charset.ts";
import { withoutFilterTags } from "./subject-tags.ts";
import { unwrapped } from "./wrapper.ts";

export interface ParsedMail {
  message: Mail;
  from: string;
  subject: string;
  gmailLabels?: string;
  /** Deleted or moved, but still in the store. */
  isDeleted: boolean;
}

const MOST_HEADER_CHARACTERS = 1000;

/** Browsers and Node disagree on where to put the mark for bytes that they cannot decode. */
const legible = (text: string): string => text.replaceAll("\uFFFD", "").trim();

function headerOf(mail: Email, name: string): string | undefined {
  const value = mail.headers.find(({ key }) => key === name)?.value;
  return value && decodeWords(value);
}

function headerLine({ key, value }: Email["headers"][number]): string {
  const words = decodeWords(value.slice(0, MOST_HEADER_CHARACTERS)).replace(/\s+/g, " ");
  return `${key}: ${key === "subject" ? withoutFilterTags(words) : words}`;
}

/** A string is a pasted mail, whose characters are already decoded. */
export async function parseMail(raw: Bytes | string): Promise<ParsedMail> {
  const isPasted = typeof raw === "string";
  const bytes = isPasted ? bytesOfPasted(raw) : raw;
  const stored = await parseMime(bytes);
  const mail = await unwrapped(stored, bytes);
  const subject = mail.subject ?? "";
  const { body, others } = bodiesOf(mail);
  const joined = (lines: string[]): string =>
    legible(isPasted ? withoutPasteMarks(lines.join("\n")) : lines.join("\n"));
  const withSubject = (words: string): string =>
    joined([withoutFilterTags(subject), words.replaceAll("\r\n", "\n").trim()]);
  // The core takes a form feed for the end of an alternative.
  const alternatives = others.map((other) => withSubject(other).replaceAll("\f", " "));
  return {
    message: {
      text: withSubject(body),
      headers: joined(mail.headers.map(headerLine)),
      ...(alternatives.length > 0 && { alternatives }),
    },
    from: headerOf(mail, "from") ?? "",
    subject,
    gmailLabels: headerOf(stored, "x-gmail-labels"),
    isDeleted: isDeletedByHeaders((name) => headerOf(stored, name)),
  };
}
