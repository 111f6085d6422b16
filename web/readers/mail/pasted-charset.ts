// A pasted mail is already text, except in its base64 and quoted-printable parts.

import type { Bytes } from "../source.ts";

/** Of two charsets the parser takes the first. The odd name lets the mark be found again. */
const MARK = ";charset=unicode-1-1-utf-8";
const BEFORE_BLANK_LINE_OR_BOUNDARY = /(?=\n\r?\n|\n--)/;
const TEXT_TYPE = /^content-type:\s{0,80}text\/[\w-]+/im;
const STILL_ENCODED = /^content-transfer-encoding:\s{0,80}(base64|quoted-printable)/im;

/** The mail as UTF-8, with each part that is plain text declared so. */
export function bytesOfPasted(text: string): Bytes {
  // ISO-2022 is written in ASCII, so while its escapes are there it has not been decoded.
  const blocks = text.includes("\x1b$") ? undefined : text.split(BEFORE_BLANK_LINE_OR_BOUNDARY);
  const marked = blocks?.map((block) =>
    STILL_ENCODED.test(block) ? block : block.replace(TEXT_TYPE, `$&${MARK}`),
  );
  return new TextEncoder().encode(marked?.join("") ?? text);
}

/** So that a mail reads the same pasted as from a file. */
export const withoutPasteMarks = (text: string): string => text.replaceAll(MARK, "");
