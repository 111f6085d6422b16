// Lists of words with their evidence.

import type { Label } from "./messages.ts";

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

/** The words that lean furthest to each class. Equal ones come in the order of their letters. */
export function strongestOf(words: WordEvidence[], count: number): Record<Label, WordEvidence[]> {
  // Sorting bare numbers is quick, and leaves few words to sort.
  const rising = new Float64Array(words.map(({ logOdds }) => logOdds)).sort();
  const strongest = (sign: number, weakest = 0): WordEvidence[] =>
    words
      .filter(({ logOdds }) => sign * logOdds > 0 && sign * logOdds >= sign * weakest)
      .sort((a, b) => sign * (b.logOdds - a.logOdds) || (a.word < b.word ? -1 : 1))
      .slice(0, count);
  return {
    spam: strongest(1, rising[rising.length - count]),
    ham: strongest(-1, rising[count - 1]),
  };
}
