// Reads a single e-mail, or an mbox file one message at a time, however large it is.

import { SpamlabError } from "../../engine/errors.ts";
import type { Content } from "../contents.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { type Bytes, concat, type Source, wholeOf } from "../source.ts";
import { isDeletedByName, isDeletedInPlist } from "./deleted.ts";
import { latin1 } from "./latin1.ts";
import { parseMail } from "./parse.ts";
import { emlxRange, preambleLength, separatorLength } from "./recognise.ts";

const NEWLINE = 10;
/** Enough to hold a separator and the first headers after it. */
const LOOK_AHEAD = 2048;
const ESCAPED = /^>+From /;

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
    const text = end > 0 ? latin1(bytes) : "";
    const nextLine = (at: number): number => text.indexOf("\n", at) + 1 || text.length + 1;
    if (!isOpen && end > 0) [kept, isOpen] = [preambleLength(text), true];
    for (let at = atLineStart ? kept : nextLine(0); at < end; at = Math.max(kept, nextLine(at))) {
      if (text[at] === ">") {
        if (ESCAPED.test(text.slice(at, at + 16))) keepUpTo(at, at + 1);
      } else if (text.startsWith("From ", at)) {
        // Not every writer escapes "From " in a body.
        const length = separatorLength(text.slice(at, at + LOOK_AHEAD));
        if (length === 0) continue;
        keepUpTo(at, at + length);
        yield concat(pieces);
        [pieces, size] = [[], 0];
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

function contentOf(
  source: Source,
  bytes: Bytes,
  position?: number,
  isFlagged = false,
): Promise<Content> {
  const isDeleted = isFlagged || isDeletedByName(source.name);
  return parseMail(bytes).then(
    (mail) => ({ source, position, kind: "mail", mail: isDeleted ? { ...mail, isDeleted } : mail }),
    ({ message }) => ({
      source,
      position,
      kind: "unreadable",
      error: new SpamlabError(`${message}.`),
    }),
  );
}

/** A file of one message. Apple Mail puts its size before it and a property list after it. */
async function singleMail(file: Source): Promise<Content> {
  const bytes = await wholeOf(file, LIMITS.mailBytes);
  const start = latin1(bytes.subarray(0, LOOK_AHEAD));
  const range = emlxRange(start);
  if (!range) return contentOf(file, bytes.subarray(preambleLength(start)));
  const isDeleted = isDeletedInPlist(latin1(bytes.subarray(range[1])));
  return contentOf(file, bytes.subarray(...range), undefined, isDeleted);
}

export async function* mailIn(file: Source, isMailbox: boolean): AsyncGenerator<Content> {
  if (!isMailbox) {
    yield singleMail(file);
    return;
  }
  let position = 0;
  for await (const bytes of split(file)) yield contentOf(file, bytes, ++position);
}
