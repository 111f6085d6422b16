// Keeps the core's index of each word_probs array, so that a call costs only its message.

import type { WordProbs as CoreWordProbs } from "#core";
import { core } from "./core.ts";
import { Dataset } from "./dataset.ts";
import { SpamlabError } from "./errors.ts";
import type { Label } from "./messages.ts";
import { disposing, Native } from "./native.ts";

export type WordProbability = readonly [word: string, ifSpam: number, ifNonSpam: number];
export type WordProbs = readonly WordProbability[];

interface Indexed {
  index: Native<CoreWordProbs>;
  /** What the array held, unless it is frozen and so cannot change. */
  snapshot: { words: string[]; pairs: Float64Array } | undefined;
}

const indexed = new WeakMap<WordProbs, Indexed>();

function isCurrent({ snapshot }: Indexed, wordProbs: WordProbs): boolean {
  if (!snapshot) return true;
  const { words, pairs } = snapshot;
  if (words.length !== wordProbs.length) return false;
  for (let at = 0; at < words.length; at++) {
    const triple = wordProbs[at];
    if (!triple || triple[0] !== words[at]) return false;
    if (triple[1] !== pairs[2 * at] || triple[2] !== pairs[2 * at + 1]) return false;
  }
  return true;
}

function build(wordProbs: WordProbs): Indexed {
  const pairs = new Float64Array(2 * wordProbs.length);
  const words = wordProbs.map((triple, at) => {
    if (!Array.isArray(triple) || typeof triple[0] !== "string") {
      throw new SpamlabError(`word_probs[${at}] must be [word, probability, probability].`);
    }
    pairs[2 * at] = triple[1];
    pairs[2 * at + 1] = triple[2];
    return triple[0];
  });
  const wordList = new Dataset(words, new Array<Label>(words.length).fill("ham"));
  const index = disposing(wordList, (list) => core.indexWordProbs(list.handle, pairs));
  const isFrozen = Object.isFrozen(wordProbs) && wordProbs.every(Object.isFrozen);
  return { index: new Native(index), snapshot: isFrozen ? undefined : { words, pairs } };
}

/** @internal */
export function indexOfWordProbs(wordProbs: WordProbs): CoreWordProbs {
  if (!Array.isArray(wordProbs)) {
    throw new SpamlabError("Train before classifying: word_probs comes from word_probabilities.");
  }
  const known = indexed.get(wordProbs);
  if (known && isCurrent(known, wordProbs)) return known.index.handle;
  const fresh = build(wordProbs);
  known?.index.dispose();
  indexed.set(wordProbs, fresh);
  return fresh.index.handle;
}
