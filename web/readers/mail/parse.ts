import PostalMime, { decodeWords } from "postal-mime";
import type { Mail } from "../../engine/messages.ts";
import type { Bytes } from "../source.ts";
import { textOfHtml } from "./html-text.ts";

export interface ParsedMail {
  message: Mail;
  from: string;
  subject: string;
  gmailLabels?: string;
}

/** A filter that has already judged the message may have said so in its subject. */
const VERDICT_TAG =
  /^(\s*([[{(]|\*+)\s*((possible|probable|suspected) )?(spam|junk)\b[^\]})*]{0,20}([\]})]|\*+):?)+\s*/i;
const MOST_HEADER_CHARACTERS = 1000;

/** Browsers and Node disagree on where to put the mark for bytes that they cannot decode. */
const legible = (text: string): string => text.replaceAll("\uFFFD", "").trim();

export async function parseMail(raw: Bytes | string): Promise<ParsedMail> {
  const mail = await PostalMime.parse(raw);
  const subject = (mail.subject ?? "").replace(VERDICT_TAG, "");
  // The HTML is what people see. Spam often pads its plain part with harmless words.
  const body = (mail.html && textOfHtml(mail.html)) || mail.text || "";
  const headerOf = (name: string): string | undefined => {
    const value = mail.headers.find(({ key }) => key === name)?.value;
    return value && decodeWords(value);
  };
  const headers = mail.headers.map(
    ({ key, value }) =>
      `${key}: ${decodeWords(value.slice(0, MOST_HEADER_CHARACTERS)).replace(/\s+/g, " ")}`,
  );
  return {
    message: {
      text: legible([subject, body.replaceAll("\r\n", "\n").trim()].join("\n")),
      headers: legible(headers.join("\n")),
    },
    from: headerOf("from") ?? "",
    subject: mail.subject ?? "",
    gmailLabels: headerOf("x-gmail-labels"),
  };
}
