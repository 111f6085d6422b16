// Unpacks the core's explanations and word lists.

import { alternativesOf, type Message } from "./messages.ts";

const PARTS = ["text", "headers", "alternatives"] as const;

export interface Piece {
  text: string;
  /** String indices into the part of the message. Alternatives are joined by form feeds. */
  start: number;
  end: number;
  part: (typeof PARTS)[number];
  /** Its share of the log odds: above 0 for spam, below for ham. */
  share: number;
}

/** `base` and the pieces' shares add up to `logOdds`. */
export interface Explanation {
  logOdds: number;
  base: number;
  pieces: Piece[];
  /** Set where one passage decided, and not the whole text. Its share is its pieces' sum. */
  passage?: Piece;
}

export interface WordEvidence {
  word: string;
  /** How many messages of each class have it. */
  spam: number;
  ham: number;
  logOdds: number;
}

export function splitWords(words: unknown): string[] {
  return words ? (words as string).split(" ") : [];
}

export function unpackExplanation(numbers: Float64Array, message: Message): Explanation {
  const mail = typeof message === "string" ? { text: message, headers: "" } : message;
  const fields = [mail.text, mail.headers, alternativesOf(mail)];
  let at = 0;
  const next = (): number => numbers[at++] as number;
  const nextPiece = (): Piece => {
    const [start, end, share, field] = [next(), next(), next(), next()];
    const text = (fields[field] as string).slice(start, end);
    return { text, start, end, part: PARTS[field] as Piece["part"], share };
  };
  const explanation: Explanation = { logOdds: next(), base: next(), pieces: [] };
  if (next()) explanation.passage = nextPiece();
  while (at < numbers.length) explanation.pieces.push(nextPiece());
  return explanation;
}

export function unpackWords(list: { words: unknown; numbers: Float64Array }): WordEvidence[] {
  let at = 0;
  const next = (): number => list.numbers[at++] as number;
  return splitWords(list.words).map((word) => ({
    word,
    spam: next(),
    ham: next(),
    logOdds: next(),
  }));
}
