// The five functions of the classroom exercise. cpp/bayes/naive_bayes.cpp does the maths.

import { send } from "./batch.ts";
import { core } from "./core.ts";
import { Dataset } from "./dataset.ts";
import { SpamlabError } from "./errors.ts";
import { type Label, labelOf } from "./messages.ts";
import { disposing } from "./native.ts";
import { DEFAULTS, number } from "./settings.ts";
import { indexOfWordProbs, type WordProbability, type WordProbs } from "./word-probs.ts";
import { splitWords } from "./words.ts";

/** Spam messages with a word, then non-spam messages with it. */
export type WordCount = [spam: number, nonSpam: number];

const NOT_PAIRS = "training_set must be a list of [message, is_spam] pairs.";

function totals(spams: number, nonSpams: number, k: number): [number, number, number] {
  return [number("total_spams", spams), number("total_non_spams", nonSpams), number("k", k)];
}

/** The distinct runs of `[a-z0-9']` in the lower-cased message. */
export function tokenize(message: string): Set<string> {
  const spaced = core.tokenize(send(message)) as string;
  const words = new Set<string>();
  // A sixth faster than `split`, which makes an array first.
  for (let start = 0, end = 0; start < spaced.length; start = end + 1) {
    end = spaced.indexOf(" ", start);
    words.add(spaced.slice(start, end));
  }
  return words;
}

export function count_words(
  training_set: Iterable<readonly [message: string, is_spam: boolean | 0 | 1]>,
): Map<string, WordCount> {
  if (typeof training_set?.[Symbol.iterator] !== "function") throw new SpamlabError(NOT_PAIRS);
  const messages: string[] = [];
  const labels: Label[] = [];
  for (const pair of training_set) {
    if (!Array.isArray(pair)) throw new SpamlabError(NOT_PAIRS);
    const [message, isSpam] = pair;
    // The label "ham" would be true.
    if (typeof isSpam !== "boolean" && isSpam !== 0 && isSpam !== 1) {
      throw new SpamlabError(`is_spam must be true or false, not ${JSON.stringify(isSpam)}.`);
    }
    messages.push(message);
    labels.push(labelOf(isSpam));
  }
  const found = disposing(new Dataset(messages, labels, "training word models"), (data) =>
    core.countWords(data.handle),
  );
  const counts = new Map<string, WordCount>();
  let at = 0;
  for (const word of splitWords(found.words)) {
    counts.set(word, [found.numbers[at++] as number, found.numbers[at++] as number]);
  }
  return counts;
}

export function word_probabilities(
  counts: ReadonlyMap<string, Readonly<WordCount>> | Readonly<Record<string, Readonly<WordCount>>>,
  total_spams: number,
  total_non_spams: number,
  k: number = DEFAULTS.k,
): WordProbs {
  if (typeof counts !== "object" || !counts)
    throw new SpamlabError("counts must be what count_words gives.");
  const byWord: ReadonlyMap<string, Readonly<WordCount>> = counts instanceof Map
    ? counts
    : new Map(Object.entries(counts));
  const pairs = new Uint32Array(2 * byWord.size);
  let at = 0;
  for (const [word, count] of byWord) {
    pairs[at++] = count?.[0];
    pairs[at++] = count?.[1];
    if (pairs[at - 2] !== count?.[0] || pairs[at - 1] !== count[1]) {
      throw new SpamlabError(`The counts of "${word}" must be two whole numbers, 0 or more.`);
    }
  }
  const smoothed = core.wordProbabilities(pairs, ...totals(total_spams, total_non_spams, k));
  const triples: WordProbability[] = [];
  at = 0;
  for (const word of byWord.keys()) {
    triples.push(Object.freeze([word, smoothed[at++] as number, smoothed[at++] as number]));
  }
  return Object.freeze(triples);
}

export function spam_probability(
  word_probs: WordProbs,
  message: string,
  total_spams: number,
  total_non_spams: number,
  k: number = DEFAULTS.k,
): number {
  const index = indexOfWordProbs(word_probs);
  return core.spamProbability(index, send(message), ...totals(total_spams, total_non_spams, k));
}

export function naiveBayes_classify(
  word_probs: WordProbs,
  message: string,
  total_spams: number,
  total_non_spams: number,
  k: number = DEFAULTS.k,
): Label {
  const index = indexOfWordProbs(word_probs);
  return core.isSpam(index, send(message), ...totals(total_spams, total_non_spams, k))
    ? "spam"
    : "ham";
}
