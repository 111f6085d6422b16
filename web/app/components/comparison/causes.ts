// The words for each departure in cpp/comparison/departures.hpp.

import { count } from "../../format.ts";
import type { Cause } from "../../worker/comparison/compare.ts";
import type { SplitOrigin } from "../../worker/comparison/exercise.ts";

const PHRASES: Record<string, string> = {
  noLowerCasing: "no lower-casing, so that capitals are dropped",
  capitals: "no lower-casing, with words of [A-Za-z0-9']",
  whitespace: "a split on spaces, as by split()",
  spaces: 'a split on single spaces, as by split(" ")',
  wordCharacters: "words found by \\w+",
  twoWordCharacters: "words found by \\w\\w+, as CountVectorizer does",
  noApostrophe: "words found by [a-z0-9]+, with no apostrophe",
  latin1: "the file read as Latin-1",
  repeats: "repeated words counted",
  repeatsInCounts: "repeated words counted, in count_words only",
  repeatsInScores: "repeated words counted, in spam_probability only",
  classesSwapped: "the classes swapped",
  trainsOnAll: "training on the test rows too",
  oneK: "k for 2k in the denominator",
  totalsSwapped: "total_spams and total_non_spams swapped",
  totalsOfAll: "total_spams and total_non_spams counted over the test rows too",
  prior: "a class prior, from each class's share of the training messages",
  underflow: "underflow, as a long message's product of probabilities becomes 0",
  tieIsSpam: "a tie called spam, as by >= in place of >",
  usualThreshold: "a threshold of 0.5",
};

function splitPhrase(split: SplitOrigin): string {
  if (split.by === "position")
    return `another split, with no shuffle, that tests the ${split.end} ${count(split.size)} rows`;
  if (split.by === "file") {
    return split.isTrainedOnRest
      ? "another split, that tests the rows in your file and trains on the rest"
      : "the same training rows, but other test rows";
  }
  const { testSize, seed, stratify } = split;
  const size = Number(testSize.toPrecision(4));
  return `another split, with test_size=${size}, random_state=${seed}${stratify ? ", stratify=y" : ""}`;
}

/** `own` has the departures of the page's model, which a cause undoes by naming them. */
export function phrasesOf({ departures, k, split }: Cause, own: string[]): string[] {
  const has = (name: string): boolean => own.includes(name) !== departures.includes(name);
  const phrases: typeof PHRASES = {
    ...PHRASES,
    absentWords: has("absentWords")
      ? "absent words counted, as the bernoulli model does"
      : "absent words left out, as the textbook model does",
    unseenWords: `unseen words ${has("unseenWords") === has("absentWords") ? "counted" : "skipped"}`,
  };
  return [
    ...(k === undefined ? [] : [`k = ${k}`]),
    ...departures.map((name) => phrases[name] ?? name),
    ...(split ? [splitPhrase(split)] : []),
  ];
}
