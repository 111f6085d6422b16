import type { WordList } from "#core";
import { type Verdict, verdictNames } from "./names.ts";
import { splitWords } from "./words.ts";

export interface TracedWord {
  word: string;
  /** How many messages of each class have it. */
  spam: number;
  ham: number;
  /** The chance that a message of each class has it. */
  ifSpam: number;
  ifHam: number;
  /** False for an unseen word that the model ignores. */
  isCounted: boolean;
}

/** A word model's steps from a text to what `classify` says of it. */
export interface Trace {
  verdict: Verdict;
  probability: number;
  marked: boolean;
  words: TracedWord[];
  /** Over the counted words. `bernoulli` adds log(1 - p) for every word that is absent. */
  logPSpam: number;
  logPHam: number;
}

export function unpackTrace(list: WordList): Trace {
  let at = 0;
  const next = (): number => list.numbers[at++] as number;
  return {
    logPSpam: next(),
    logPHam: next(),
    probability: next(),
    verdict: verdictNames()[next()] as Verdict,
    marked: Boolean(next()),
    words: splitWords(list.words).map((word) => ({
      word,
      spam: next(),
      ham: next(),
      ifSpam: next(),
      ifHam: next(),
      isCounted: Boolean(next()),
    })),
  };
}
