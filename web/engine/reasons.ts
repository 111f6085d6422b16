// Unpacks the core's explanations.

import { alternativesOf, type Message } from "./messages.ts";
import { type Field, fieldNames } from "./names.ts";

export interface Piece {
  text: string;
  /** String indices into the part of the message. Alternatives are joined by form feeds. */
  start: number;
  end: number;
  part: Field;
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

export function unpackExplanation(numbers: Float64Array, message: Message): Explanation {
  const mail = typeof message === "string" ? { text: message, headers: "" } : message;
  const fields = { text: mail.text, headers: mail.headers, alternatives: alternativesOf(mail) };
  let at = 0;
  const next = (): number => numbers[at++] as number;
  const nextPiece = (): Piece => {
    const [start, end, share, field] = [next(), next(), next(), next()];
    const part = fieldNames()[field] as Field;
    return { text: fields[part].slice(start, end), start, end, part, share };
  };
  const explanation: Explanation = { logOdds: next(), base: next(), pieces: [] };
  if (next()) explanation.passage = nextPiece();
  while (at < numbers.length) explanation.pieces.push(nextPiece());
  return explanation;
}
