// Lists of words with their evidence.

import type { Filter } from "#core";
import { core } from "./core.ts";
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

export const commonestFirst = (a: WordEvidence, b: WordEvidence): number =>
  b.spam + b.ham - a.spam - a.ham;

/** The top of `Model.words` by `commonestFirst`, without unpacking the rest. */
export function commonestWords(filter: Filter, count: number): WordEvidence[] {
  return unpackWords(core.commonWords(filter, count)).sort(commonestFirst).slice(0, count);
}

/** What `Model.strongestWords` gives, for words that are kept outside a model. */
export function strongestAmong(
  words: WordEvidence[],
  count: number,
): Record<Label, WordEvidence[]> {
  const list = {
    words: words.map(({ word }) => word).join(" "),
    numbers: new Float64Array(words.flatMap(({ spam, ham, logOdds }) => [spam, ham, logOdds])),
  };
  const of = (spam: boolean): WordEvidence[] => unpackWords(core.strongestAmong(list, spam, count));
  return { spam: of(true), ham: of(false) };
}
