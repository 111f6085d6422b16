// Unpacks the core's explanations and word lists.

import { type Mail, type Message, textOf } from "./messages.ts";

export interface Piece {
  text: string;
  /** String indices into the message's text or, for a header line, into its headers. */
  start: number;
  end: number;
  part: "text" | "headers";
  /** Its share of the log odds: above 0 for spam, below for ham. */
  share: number;
}

/** `base` and the pieces' shares add up to `logOdds`. */
export interface Explanation {
  logOdds: number;
  base: number;
  pieces: Piece[];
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
  let at = 0;
  const next = (): number => numbers[at++] as number;
  const explanation: Explanation = { logOdds: next(), base: next(), pieces: [] };
  while (at < numbers.length) {
    const [start, end, share, part] = [
      next(),
      next(),
      next(),
      next() ? "headers" : "text",
    ] as const;
    const whole = part === "text" ? textOf(message) : (message as Mail).headers;
    explanation.pieces.push({ text: whole.slice(start, end), start, end, part, share });
  }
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
