// Reads a single e-mail, or an mbox file one message at a time, however large it is.

import { SpamlabError } from "../../engine/errors.ts";
import type { Content } from "../contents.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { type Bytes, concat, type Source, wholeOf } from "../source.ts";
import { parseMail } from "./parse.ts";

const NEWLINE = 10;
const QUOTE_MARK = 62;
const CAPITAL_F = 70;
/** Enough to hold a separator line and the start of the header after it. */
const LOOK_AHEAD = 400;
/** Not every writer escapes "From " in a body, so a separator needs a time and then a header. */
const SEPARATOR =
  /^From \S.*(\d\d:\d\d|\d{4}|@).*\r?\n[A-Za-z][\w.-]*:|^From \S+ *\r?\n[A-Za-z][\w.-]*:/;
const ESCAPED = /^>+From /;

const asText = (bytes: Bytes): string =>
  String.fromCharCode.apply(null, bytes as unknown as number[]);

/** Each message's bytes, without its separator line and with ">From " restored. */
async function* split(file: Source): AsyncGenerator<Bytes> {
  let pieces: Bytes[] = [];
  let size = 0;
  let total = 0;
  let rest: Bytes = new Uint8Array();
  let atLineStart = true;
  let isOpen = false;

  function* scan(bytes: Bytes, end: number): Generator<Bytes> {
    let kept = 0;
    const keepUpTo = (at: number, resume: number): void => {
      pieces.push(bytes.subarray(kept, at));
      size += at - kept;
      kept = resume;
    };
    const nextLine = (at: number): number => bytes.indexOf(NEWLINE, at) + 1 || bytes.length + 1;
    for (let at = atLineStart ? 0 : nextLine(0); at < end; at = nextLine(at)) {
      if (bytes[at] === QUOTE_MARK && bytes[at + 1] !== 32) {
        if (ESCAPED.test(asText(bytes.subarray(at, at + 16)))) keepUpTo(at, at + 1);
      } else if (bytes[at] === CAPITAL_F && bytes[at + 4] === 32) {
        if (isOpen && !SEPARATOR.test(asText(bytes.subarray(at, at + LOOK_AHEAD)))) continue;
        keepUpTo(at, nextLine(at));
        if (isOpen) yield concat(pieces);
        [pieces, size, isOpen] = [[], 0, true];
      }
    }
    const stop = Math.max(kept, end);
    keepUpTo(stop, stop);
    checkLimit(LIMITS.mailBytes, size, `A message in ${file.name}`);
    if (stop > 0) atLineStart = bytes[stop - 1] === NEWLINE;
    rest = bytes.subarray(stop);
  }

  checkLimit(LIMITS.mailboxBytes, file.size, file.name);
  for await (const chunk of file.chunks()) {
    total += chunk.length;
    checkLimit(LIMITS.mailboxBytes, total, file.name);
    const bytes = concat([rest, chunk]);
    yield* scan(bytes, bytes.length - LOOK_AHEAD);
  }
  yield* scan(rest, rest.length);
  yield concat(pieces);
}

function contentOf(source: Source, bytes: Bytes, position?: number): Promise<Content> {
  return parseMail(bytes).then(
    (mail) => ({ source, position, kind: "mail", mail }),
    ({ message }) => ({
      source,
      position,
      kind: "unreadable",
      error: new SpamlabError(`${message}.`),
    }),
  );
}

export async function* mailIn(file: Source, isMailbox: boolean): AsyncGenerator<Content> {
  if (!isMailbox) {
    yield contentOf(file, await wholeOf(file, LIMITS.mailBytes));
    return;
  }
  let position = 0;
  for await (const bytes of split(file)) yield contentOf(file, bytes, ++position);
}
