// The part of a message that is drawn. It stays small however long the message is.

import type { Explanation, Message, Piece } from "../../engine/index.ts";
import { alternativesOf, textOf } from "../../engine/messages.ts";

export interface Excerpt {
  /** The start of the passage that decided, or else of the text. */
  text: string;
  /** Placed within `text`. */
  pieces: Piece[];
  /** What stands beside a passage, and how many characters beyond that are left out. */
  before: Surrounding;
  after: Surrounding;
}

export interface Surrounding {
  text: string;
  leftOut: number;
}

const MOST_PIECES = 400;
const MOST_CHARACTERS = 4000;
/** About a line, so that the passage starts in view. */
const MOST_BESIDE = 60;
const LONGEST_WORD = 200;

const isInsideCharacter = (text: string, at: number): boolean =>
  (text.codePointAt(at - 1) ?? 0) > 0xffff;

function startOf(text: string, length: number): string {
  return text.slice(0, length - Number(isInsideCharacter(text, length)));
}

/** A word can be as long as its message. */
export function shortened(word: string): string {
  return word.length > LONGEST_WORD ? `${startOf(word, LONGEST_WORD)}…` : word;
}

function leadingUpTo(all: string): Surrounding {
  const from = Math.max(0, all.length - MOST_BESIDE);
  const end = all.slice(from + Number(isInsideCharacter(all, from)));
  const text = from > 0 ? end.replace(/^\S*\s+(?=\S)/, "") : end;
  return { text, leftOut: all.length - text.length };
}

function following(all: string): Surrounding {
  const start = startOf(all, MOST_BESIDE);
  const text = start === all ? all : start.replace(/(?<=\S)\s+\S*$/, "");
  return { text, leftOut: all.length - text.length };
}

/** The text before, in and after what was judged. */
function split(message: Message, passage?: Piece): [string, string, string] {
  if (!passage) return ["", textOf(message), ""];
  const { start, end, text, part } = passage;
  if (part === "text" || typeof message === "string")
    return [textOf(message).slice(0, start), text, textOf(message).slice(end)];
  const all = alternativesOf(message);
  // Only the alternative that holds the passage surrounds it.
  const [before, after] = [all.slice(0, start), all.slice(end)];
  return [before.slice(before.lastIndexOf("\f") + 1), text, after.split("\f", 1)[0] as string];
}

export function excerptOf(message: Message, { pieces, passage }: Explanation): Excerpt {
  const [before, judged, after] = split(message, passage);
  const offset = passage?.start ?? 0;
  const within = pieces.filter(({ part }) => part !== "headers");
  const firstLeftOut = (within[MOST_PIECES]?.start ?? Infinity) - offset;
  const text = startOf(judged, Math.min(firstLeftOut, MOST_CHARACTERS));
  const isCut = text.length < judged.length;
  return {
    text,
    pieces: within
      .filter(({ end }) => end - offset <= text.length)
      .map((piece) => ({ ...piece, start: piece.start - offset, end: piece.end - offset })),
    before: leadingUpTo(before),
    after: isCut
      ? { text: "", leftOut: judged.length - text.length + after.length }
      : following(after),
  };
}
