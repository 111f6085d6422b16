// A filter such as SpamAssassin may deliver its own report, with the real message attached.

import PostalMime, { type Email } from "postal-mime";
import { preambleLength } from "../../engine/raw-mail.ts";
import type { Bytes } from "../source.ts";
import { latin1 } from "./latin1.ts";
import { type Mime, parseMime } from "./mime.ts";

/** A message may pass through several filters, but each layer is one more parse. */
const MOST_WRAPPERS = 3;
const BOUNDARY = /^multipart\/mixed\b.*?\bboundary=(?:"([^"]{1,200})"|([^\s;]{1,200}))/is;
const MESSAGE_TYPE = /^content-type:\s*(message\/rfc822|text\/plain)/im;
const BY_FILTER = /\bx-spam-type="?original|^content-description: *original message before/im;
const AS_ORIGINAL = /^content-description: *(the )?original message/im;
const ENCODING = /^content-transfer-encoding: *(base64|quoted-printable)/im;
const FORWARDED = /\b(fwd?|wg|tr):/i;

/** The parser does not show a part's parameters, so the top-level parts are looked at here. */
async function originalIn(mail: Email, bytes: Bytes): Promise<Bytes | undefined> {
  const type = mail.headers.find(({ key }) => key === "content-type")?.value ?? "";
  const boundary = BOUNDARY.exec(type);
  if (!boundary) return undefined;
  const isForward = FORWARDED.test(mail.subject ?? "");
  const delimiter = `\n--${boundary[1] ?? boundary[2]}`;
  let end = -delimiter.length;
  for (const part of latin1(bytes).split(delimiter)) {
    end += delimiter.length + part.length;
    const blankLine = /\n\r?\n/.exec(part);
    if (!blankLine || !/^ *\r?\n/.test(part)) continue;
    const headers = part.slice(0, blankLine.index);
    const isOriginal = BY_FILTER.test(headers) || (!isForward && AS_ORIGINAL.test(headers));
    if (!isOriginal || !MESSAGE_TYPE.test(headers)) continue;
    const body = part.slice(blankLine.index + blankLine[0].length);
    const encoding = ENCODING.exec(headers)?.[0];
    if (!encoding) return bytes.subarray(end - body.length + preambleLength(body), end);
    const file = await PostalMime.parse(`Content-Disposition: attachment\n${encoding}\n\n${body}`);
    return new Uint8Array(file.attachments[0]?.content as ArrayBuffer);
  }
  return undefined;
}

/** The message inside a filter's report, or the mail itself if it is no such report. */
export async function unwrapped(mail: Mime, bytes: Bytes, layer = 0): Promise<Mime> {
  const inner = layer < MOST_WRAPPERS && (await originalIn(mail, bytes));
  if (!inner) return mail;
  const original = await parseMime(inner);
  return original.from || original.subject ? unwrapped(original, inner, layer + 1) : mail;
}
