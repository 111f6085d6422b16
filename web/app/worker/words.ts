// The words that a model knows. `kept` stands in for those of a tuned model from a file.

import type { Label, Model, WordEvidence } from "../../engine/index.ts";
import { commonestFirst, commonestWords, strongestAmong } from "../../engine/words.ts";

const CHARTED_WORDS = 12;
const KEPT_WORDS = 2000;
const KEPT_STRONGEST = 100;
const MOST_FOUND = 40;

const distinct = (words: WordEvidence[]): WordEvidence[] => [
  ...new Map(words.map((entry) => [entry.word, entry])).values(),
];

/** `earlier` were kept before it was taught, so their counts are looked up again. */
export function wordsToKeep(models: Model[], earlier: WordEvidence[] = []): WordEvidence[] {
  const tuned = models.find((model) => model.info().model === "tuned");
  if (!tuned) return [];
  const recounted = earlier.flatMap(({ word }) => tuned.wordsIn(word));
  const commonest = commonestWords(tuned.handle, KEPT_WORDS);
  const strongest = Object.values(tuned.strongestWords(KEPT_STRONGEST)).flat();
  const all = distinct([...commonest, ...strongest, ...recounted]).sort(commonestFirst);
  const { spam, ham } = strongestAmong(all, KEPT_STRONGEST);
  return distinct([...all.slice(0, KEPT_WORDS), ...spam, ...ham]);
}

export function strongestWords(model: Model, kept: WordEvidence[]): Record<Label, WordEvidence[]> {
  const own = model.strongestWords(CHARTED_WORDS);
  return own.spam.length + own.ham.length > 0 ? own : strongestAmong(kept, CHARTED_WORDS);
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
