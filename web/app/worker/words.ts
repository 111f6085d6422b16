// The words that a model knows. `kept` stands in for those of a tuned model from a file.

import type { Label, Model, WordEvidence } from "../../engine/index.ts";

const CHARTED_WORDS = 12;
const KEPT_WORDS = 2000;
const MOST_FOUND = 40;

const commonestFirst = (a: WordEvidence, b: WordEvidence): number =>
  b.spam + b.ham - a.spam - a.ham;

export function wordsToKeep(tuned: Model): WordEvidence[] {
  const commonest = tuned.words().sort(commonestFirst).slice(0, KEPT_WORDS);
  const { spam, ham } = tuned.strongestWords(100);
  return [...new Map([...commonest, ...spam, ...ham].map((entry) => [entry.word, entry])).values()];
}

export function strongestWords(model: Model, kept: WordEvidence[]): Record<Label, WordEvidence[]> {
  const own = model.strongestWords(CHARTED_WORDS);
  if (own.spam.length + own.ham.length > 0) return own;
  const strongest = (sign: number): WordEvidence[] =>
    kept
      .filter(({ logOdds }) => sign * logOdds > 0)
      .sort((a, b) => sign * (b.logOdds - a.logOdds))
      .slice(0, CHARTED_WORDS);
  return { spam: strongest(1), ham: strongest(-1) };
}

export interface FoundWords {
  /** The search's own words, as the model folds and splits them. Unseen ones have no counts. */
  own: WordEvidence[];
  /** Longer words that hold it, or all words for no search. The commonest come first. */
  others: WordEvidence[];
  total: number;
}

export function findWords(model: Model, kept: WordEvidence[], search: string): FoundWords {
  const own = model.wordsIn(search).slice(0, MOST_FOUND);
  if (search.trim() && own.length !== 1) return { own, others: [], total: 0 };
  const part = own[0]?.word ?? "";
  const listed = model.words();
  const others = (listed.length > 0 ? listed : kept)
    .filter(({ word }) => word !== part && word.includes(part))
    .sort(commonestFirst);
  return { own, others: others.slice(0, MOST_FOUND), total: others.length };
}
