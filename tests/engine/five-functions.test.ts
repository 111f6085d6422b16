import fc from "fast-check";
import {
  count_words,
  naiveBayes_classify,
  spam_probability,
  tokenize,
  word_probabilities,
} from "spamlab";
import { expect, test } from "vitest";

const counts = count_words([
  ["win cash cash", true],
  ["lunch", false],
  ["win lunch", false],
]);
const probs = word_probabilities(counts, 1, 2);

test("the five functions give the documented shapes", () => {
  expect(tokenize("Win, WIN cash")).toEqual(new Set(["win", "cash"]));
  expect([...counts]).toEqual([
    ["win", [1, 1]],
    ["cash", [1, 0]],
    ["lunch", [0, 2]],
  ]);
  expect(probs[1]).toEqual(["cash", 0.75, 0.5 / 3]);
  expect(Object.isFrozen(probs)).toBe(true);
  expect(spam_probability(probs, "cash", 1, 2)).toBeCloseTo(0.75 / (0.75 + 0.5 / 3), 12);
  expect(naiveBayes_classify(probs, "cash", 1, 2)).toBe("spam");
  expect(naiveBayes_classify(probs, "", 1, 2)).toBe("ham");
});

test("tokenize equals a regex on any string", () => {
  const unit = fc.oneof(
    fc.constantFrom("a", "Z", "'", "0", " ", "\0", "\u212A", "İ", "\ud83d", "\ude00"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, size: "medium" }), (text) => {
      expect([...tokenize(text)]).toEqual([...new Set(text.toLowerCase().match(/[a-z0-9']+/g))]);
    }),
  );
});

test("constructor and __proto__ are ordinary words", () => {
  const found = count_words([["constructor __proto__ toString", true]]);
  expect([...found.keys()]).toEqual(["constructor", "proto", "tostring"]);
  expect(spam_probability(probs, "constructor", 1, 2)).toBe(spam_probability(probs, "new", 1, 2));
});

test("hand-built tables work, and an edit to one takes effect", () => {
  expect(word_probabilities({ cash: [1, 0] }, 1, 2)).toEqual([probs[1]]);
  const table = [
    ["cash", 0.9, 0.1],
    ["Not a word", 0.1, 0.9],
  ];
  expect(spam_probability(table, "cash not a word", 5, 5)).toBeCloseTo(0.9, 12);
  table[0][2] = 0.3;
  expect(spam_probability(table, "cash", 5, 5)).toBeCloseTo(0.75, 12);
});

test("a message of 100,000 words has a finite probability", () => {
  const message = Array.from({ length: 100_000 }, (_, at) => `w${at}`).join(" ");
  expect(spam_probability(probs, message, 1, 2)).toBe(1);
  expect(spam_probability(probs, message, 2, 1)).toBe(0);
});

test.each([
  [() => word_probabilities(counts, 1, 2, 0), /k must be/],
  [() => word_probabilities(counts, -1, 2), /total_spams/],
  [() => word_probabilities({ cash: [0.5, 1] }, 1, 2), /whole numbers/],
  [() => spam_probability(undefined, "cash", 1, 2), /Train before/],
  [() => spam_probability([["cash", 0, 1]], "cash", 1, 2), /above 0/],
  [() => count_words([["lunch", "ham"]]), /true or false/],
  [() => tokenize(7), /not a string/],
])("bad input %# is refused with its cause", (call, cause) => {
  expect(call).toThrow(cause);
  expect(naiveBayes_classify(probs, "cash", 1, 2)).toBe("spam");
});
