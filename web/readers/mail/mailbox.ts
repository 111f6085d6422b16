// Reads a single e-mail, or an mbox file one message at a time, however large it is.

import { preambleLength } from "../../engine/raw-mail.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { type Bytes, concat, type Source, wholeOf } from "../source.ts";
import { isDeletedByName, isDeletedInPlist } from "./deleted.ts";
import { latin1 } from "./latin1.ts";
import { type ParsedMail, parseMail } from "./parse.ts";
import { emlxRange, separatorLength } from "./recognise.ts";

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

function parsed(bytes: Bytes, isFlagged: boolean): Promise<ParsedMail | Error> {
  return parseMail(bytes).then(
    (mail) => (isFlagged ? { ...mail, isDeleted: true } : mail),
    ({ message }) => new Error(message),
  );
}

/** A file of one message. Apple Mail puts its size before it and a property list after it. */
async function singleMail(file: Source): Promise<ParsedMail | Error> {
  const bytes = await wholeOf(file, LIMITS.mailBytes);
  const start = latin1(bytes.subarray(0, LOOK_AHEAD));
  const range = emlxRange(start);
  if (!range) return parsed(bytes.subarray(preambleLength(start)), isDeletedByName(file.name));
  return parsed(bytes.subarray(...range), isDeletedInPlist(latin1(bytes.subarray(range[1]))));
}

/** An Error stands for a message that cannot be parsed. */
export async function* mailIn(
  file: Source,
  isMailbox: boolean,
): AsyncGenerator<ParsedMail | Error> {
  if (!isMailbox) yield singleMail(file);
  else for await (const bytes of split(file)) yield parsed(bytes, isDeletedByName(file.name));
}
