// A word model's counts, put through the five functions.

import {
  type Label,
  type Model,
  naiveBayes_classify,
  spam_probability,
  tokenize,
  type WordCount,
  type WordProbs,
  word_probabilities,
} from "../../engine/index.ts";
import { logSums } from "../../engine/word-probs.ts";
import { shortened } from "./excerpt.ts";

export interface WordRow {
  word: string;
  spam: number;
  ham: number;
  ifSpam: number;
  ifHam: number;
}

export interface Walkthrough {
  spams: number;
  hams: number;
  k: number;
  wordCount: number;
  rows: WordRow[];
  logSums: [spam: number, ham: number];
  probability: number;
  verdict: Label;
}

const MOST_ROWS = 40;

export class WordTable {
  readonly #counts: Map<string, WordCount>;
  readonly #totals: [spams: number, hams: number, k: number];

  constructor(model: Model) {
    const { spam, ham, k } = model.info();
    this.#counts = new Map(model.words().map((entry) => [entry.word, [entry.spam, entry.ham]]));
    this.#totals = [spam, ham, k];
  }

  wordProbs(words: Iterable<string> = this.#counts.keys()): WordProbs {
    const counts = Array.from(
      words,
      (word) => [word, this.#counts.get(word) ?? [0, 0]] as [string, WordCount],
    );
    return word_probabilities(new Map(counts), ...this.#totals);
  }

  #rowsOf(wordProbs: WordProbs): WordRow[] {
    return wordProbs.slice(0, MOST_ROWS).map(([word, ifSpam, ifHam]) => {
      const [spam, ham] = this.#counts.get(word) ?? [0, 0];
      return { word: shortened(word), spam, ham, ifSpam, ifHam };
    });
  }

  walkThrough(text: string): Walkthrough {
    const wordProbs = this.wordProbs(tokenize(text));
    const [spams, hams, k] = this.#totals;
    return {
      spams,
      hams,
      k,
      wordCount: wordProbs.length,
      rows: this.#rowsOf(wordProbs),
      logSums: logSums(wordProbs),
      probability: spam_probability(wordProbs, text, ...this.#totals),
      verdict: naiveBayes_classify(wordProbs, text, ...this.#totals),
    };
  }
}
