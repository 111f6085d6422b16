import { readFileSync } from "node:fs";
import { Dataset, evaluate, train } from "spamlab";
import { expect, test } from "vitest";
import { dataFolder, spamCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";

const { texts, labels } = generate(400);

test("a model tells the classes apart", async () => {
  const model = await train(
    ["win cash", "cash prize", "lunch today", "home for lunch"],
    ["spam", "spam", "ham", "ham"],
  );
  expect(model.predict(["cash!", "lunch?"])).toEqual(["spam", "ham"]);
  expect(model.predict([])).toEqual([]);
});

test("scores do not depend on how messages fall into batches", async () => {
  const model = await train(texts, labels);
  const many = [
    ...generate(20_000, { seed: 1, words: 2 }).texts,
    "long ".repeat(300_000),
    "",
    "end",
  ];
  expect([...model.probabilities(many)]).toEqual(
    many.map((text) => model.classify(text).probability),
  );
});

test.each(["textbook", "bernoulli", "tuned"])(
  "the test rows do not leak into %s",
  async (model) => {
    const data = new Dataset(texts, labels);
    const split = data.split();
    const pick = (values, rows) => [...rows].map((row) => values[row]);
    const apart = await train(pick(texts, split.train), pick(labels, split.train), { model });
    const expected = apart.probabilities(pick(texts, split.test));
    for (const [at, probability] of (
      await evaluate(texts, labels, { model })
    ).probabilities.entries()) {
      expect(probability).toBeCloseTo(expected[at], 9);
    }
  },
);

test.each([
  [() => train([], []), /no messages/],
  [() => train(["a", "b"], ["spam", "spam"]), /both classes/],
  [() => train(["a"], ["spam", "ham"]), /1 messages but 2 labels/],
  [() => train(["a", "b"], ["spam", 0]), /Label 1 is 0/],
  [() => train(["a", null], ["spam", "ham"]), /Message 1 is not a string/],
  [() => train(texts, labels, { k: -1 }), /k must be/],
  [() => train(texts, labels, { model: "svm" }), /must be one of/],
  [() => evaluate(texts, labels, { testSize: 1 }), /test size/],
  [() => evaluate(texts, labels, { seed: -1 }), /seed/],
  [() => evaluate(["a", "b"], ["spam", "ham"]), /too few/],
])("bad input %# names its cause and spares an earlier model", async (call, cause) => {
  const earlier = await train(texts, labels);
  const before = earlier.probabilities(texts);
  await expect(call()).rejects.toThrow(cause);
  expect(earlier.probabilities(texts)).toEqual(before);
});

test("a disposed model refuses to be used, and may be disposed of again", async () => {
  const model = await train(texts, labels);
  model.dispose();
  model.dispose();
  expect(() => model.predict(["a"])).toThrow(/disposed/);
});

test.skipIf(!dataFolder).each(["textbook", "bernoulli"])(
  "%s gives the known figures on spam.csv (needs SPAMLAB_DATA)",
  async (model) => {
    const expected = JSON.parse(readFileSync(`${dataFolder}/spam-expected.json`, "utf8"))[model];
    const data = spamCsv();
    const evaluation = await evaluate(data.texts, data.labels, { model });
    expect(evaluation.report().text).toBe(expected.report);
    expect(Object.values(evaluation.report().confusion)).toEqual(expected.confusion.flat());
    expect([...evaluation.rows.slice(0, 5)]).toEqual(expected.first_test_rows);
    for (const [at, probability] of expected.first_probabilities.entries()) {
      expect(evaluation.probabilities[at]).toBeCloseTo(probability, 9);
    }
  },
);
