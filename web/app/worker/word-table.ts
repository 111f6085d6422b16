// A word model's numbers, for the page to show and export.

import {
  type Message,
  type Model,
  type WordProbs,
  word_probabilities,
} from "../../engine/index.ts";
import type { TracedWord } from "../../engine/trace.ts";
import { shortened } from "./excerpt.ts";

export type WordRow = Omit<TracedWord, "isCounted">;

/** A trace with only its first words. */
export type Walkthrough = ReturnType<Model["trace"]> & { wordCount: number; skippedCount: number };

const MOST_WORDS = 40;

export function walkThrough(model: Model, message: Message): Walkthrough {
  const { words, ...trace } = model.trace(message);
  return {
    ...trace,
    words: words.slice(0, MOST_WORDS).map((row) => ({ ...row, word: shortened(row.word) })),
    wordCount: words.length,
    skippedCount: words.filter(({ isCounted }) => !isCounted).length,
  };
}

export function wordProbsOf(model: Model): WordProbs {
  const { spam, ham, k } = model.info();
  const counts = model.words().map((entry) => [entry.word, [entry.spam, entry.ham]] as const);
  return word_probabilities(new Map(counts), spam, ham, k);
}
