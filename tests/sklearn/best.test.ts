// tuned against the best of scikit-learn's usual pipelines, on data that any clone has.

import { join } from "node:path";
import { evaluate } from "spamlab";
import { expect, test } from "vitest";
import { example, root, scratchFile, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import { python } from "../support/programs.mjs";

const SEED = 0;

function everyNth(step, cut = (text) => text) {
  const { texts, labels } = example();
  const isTaken = (_, row) => row % step === 0;
  return { texts: texts.filter(isTaken).map(cut), labels: labels.filter(isTaken) };
}

// The best of four is picked after the fact, which favours scikit-learn. Generated words have no
// structure for tuned to find, so there it need only stay near: on the Cyrillic it makes a fifth more errors.
test.each([
  ["mail", 1, () => everyNth(6)],
  ["subject lines", 1, () => everyNth(3, (text) => text.split("\n")[0])],
  ["generated Latin", 1.35, () => generate(1200, { seed: 1 })],
  ["generated Cyrillic", 1.35, () => generate(1200, { seed: 1, script: "cyrillic" })],
])("on %s, its errors are at most %d times the best pipeline's", async (_, bound, make) => {
  const data = make();
  const script = join(root, "tests", "sklearn", "pipelines.py");
  const theirs = JSON.parse(python([script, scratchFile("data.csv", toCsv(data)), String(SEED)]));
  const evaluation = await evaluate(data.texts, data.labels, { folds: 5, seed: SEED });
  const { hamBlocked, spamMissed } = evaluation.report().confusion;
  expect(hamBlocked + spamMissed).toBeLessThanOrEqual(bound * Math.min(...Object.values(theirs)));
  expect(hamBlocked + spamMissed).toBeLessThan(theirs.MultinomialNB);
  expect(evaluation.curves().calibrationError).toBeLessThan(0.05);
});
