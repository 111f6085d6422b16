// These files stand for what users have stored. Never regenerate them.

import { readFileSync } from "node:fs";
import { load } from "spamlab";
import { expect, test } from "vitest";
import expected from "./expected.json";

test.each(["textbook", "bernoulli", "tuned"])("a format 1 %s file opens whole", async (name) => {
  const model = await load(readFileSync(new URL(`${name}.spamlab`, import.meta.url)));
  for (const [at, probability] of model.probabilities(expected.messages).entries()) {
    expect(probability).toBeCloseTo(expected.probabilities[name][at], 12);
  }
  expect(model.info()).toMatchObject({ model: name, spam: 7, ham: 6, marked: 1, threshold: 0.6 });
  expect(model.classify("marked as spam")).toMatchObject({ verdict: "spam", marked: true });
  model.unlearn("marked as spam", "spam");
  expect(model.info()).toMatchObject({ spam: 6, marked: 0 });
});
