import { Dataset } from "spamlab";
import { expect, test } from "vitest";
import { generate } from "../support/messages.mjs";

test.each(["textbook", "bernoulli", "tuned"])(
  "%s: test rows are scored as given, shuffled or repeated, and their copies are found",
  (name) => {
    const { texts, labels } = generate(200, { words: 30 });
    const data = new Dataset([...texts, texts[3]], [...labels, labels[3]]);
    const train = Uint32Array.from({ length: 150 }, (_, at) => 149 - at);
    const rows = Uint32Array.of(199, 200, 160, 199, 7);
    const model = data.train({ model: name }, train);
    const [fold] = data.test(model, { train, test: rows }).folds;
    const plain = model.probabilities([199, 3, 160, 199, 7].map((row) => texts[row]));
    for (const [at, probability] of plain.entries())
      expect(fold.probabilities[at]).toBeCloseTo(probability, 12);
    expect([...fold.unseen]).toEqual([1, 0, 1, 1, 0]);
  },
);
