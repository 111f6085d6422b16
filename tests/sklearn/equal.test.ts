import fc from "fast-check";
import { classificationReport, Dataset, evaluate } from "spamlab";
import { describe, expect, test } from "vitest";
import {
  dataFolder,
  example,
  scratchFile,
  scratchPath,
  spamCsv,
  toCsv,
} from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import { reference, spamlab } from "../support/programs.mjs";

const label = fc.constantFrom("ham", "spam");
const seed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const testSize = fc.integer({ min: 15, max: 70 }).map((percent) => percent / 100);

test("splits pick the same rows in the same order", () => {
  const labels = fc.array(label, { minLength: 6, maxLength: 300, size: "max" });
  const withBoth = labels.map((rest) => [...rest, "spam", "ham", "ham", "spam"]);
  const calls = fc.sample(
    fc.record({ labels: withBoth, testSize, seed, stratify: fc.boolean() }),
    1500,
  );
  const ours = calls.map(({ labels, ...options }) => {
    const { train, test } = new Dataset(labels, labels).split(options);
    return { train: [...train], test: [...test] };
  });
  expect(ours).toEqual(reference("split", calls));
});

test("folds hold the same rows", () => {
  const labels = fc.array(label, { minLength: 14, maxLength: 200, size: "max" });
  const withBoth = labels.map((rest) => [...rest, "spam", "ham", "ham", "spam"]);
  const calls = fc.sample(
    fc.record({ labels: withBoth, count: fc.integer({ min: 2, max: 9 }), seed }),
    300,
  );
  const ours = calls.map((call) =>
    new Dataset(call.labels, call.labels)
      .folds(call.count, call.seed)
      .map(({ train, test }) => ({ train: [...train], test: [...test] })),
  );
  expect(ours).toEqual(reference("folds", calls));
});

test.each(["textbook", "tuned"])("the curves of %s and their areas are the same", async (model) => {
  const { texts, labels } = example();
  const evaluation = await evaluate(texts, labels, { model });
  const call = { actual: evaluation.actual(), probabilities: [...evaluation.probabilities] };
  const [{ rocArea, averagePrecision, ...points }] = reference("curves", [call]);
  const ours = evaluation.curves();
  for (const name of Object.keys(points)) expect([...ours[name]], name).toEqual(points[name]);
  expect(ours.rocArea).toBeCloseTo(rocArea, 12);
  expect(ours.averagePrecision).toBeCloseTo(averagePrecision, 12);
});

test("reports are the same, with absent classes and zero denominators too", () => {
  const pairs = fc.array(fc.tuple(label, label), { minLength: 1, maxLength: 16 });
  const calls = fc.sample(fc.tuple(pairs, fc.nat(18)), 400).map(([rows, digits]) => ({
    actual: rows.map((row) => row[0]),
    predicted: rows.map((row) => row[1]),
    digits,
  }));
  for (const [at, { text, values, mcc }] of reference("report", calls).entries()) {
    const ours = classificationReport(calls[at].actual, calls[at].predicted, calls[at].digits);
    expect(ours.text).toBe(text);
    expect(ours.values).toEqual(values);
    expect(ours.mcc).toBeCloseTo(mcc, 12);
  }
});

describe.each([
  ["40 generated messages", () => generate(40, { seed: 1 }), 40],
  ["900 generated messages", () => generate(900, { seed: 2 }), 40],
  ["the example", example, 16],
  ["spam.csv (needs SPAMLAB_DATA)", dataFolder && spamCsv, 24],
])("%s", (_, load, runs) => {
  test.skipIf(!load)("the word models give the same reports and probabilities", async () => {
    const data = load();
    const settings = fc.record({
      model: fc.constantFrom("bernoulli", "textbook"),
      k: fc.constantFrom(0.001, 0.1, 0.5, 1, 7.3),
      unseenWords: fc.constantFrom("count", "skip"),
      testSize,
      seed,
      stratify: fc.boolean(),
    });
    const calls = fc.sample(settings, runs);
    for (const [at, expected] of reference("evaluate", calls, data).entries()) {
      const ours = await evaluate(data.texts, data.labels, calls[at]);
      expect(ours.report().text).toBe(expected.text);
      const gaps = ours.probabilities.map((p, row) => Math.abs(p - expected.probabilities[row]));
      expect(Math.max(...gaps)).toBeLessThan(1e-9);
    }
  });
});

test.each(["textbook", "bernoulli"])(
  "%s with no options gives scikit-learn's figures",
  async (model) => {
    const data = example();
    const usual = { k: 0.5, unseenWords: "count", testSize: 0.2, seed: 42, stratify: false };
    const [expected] = reference("evaluate", [{ model, ...usual }], data);
    const ours = await evaluate(data.texts, data.labels, { model });
    expect(ours.report().text).toBe(expected.text);
    for (const [at, probability] of expected.probabilities.entries())
      expect(ours.probabilities[at]).toBeCloseTo(probability, 9);
  },
);

test("classification_report on the exported columns prints our report", () => {
  const path = scratchPath("predictions.csv");
  const { stdout } = spamlab(
    "evaluate",
    scratchFile("data.csv", toCsv(example())),
    "--predictions",
    path,
  );
  expect([stdout]).toEqual(reference("report_on_export", [{ path }]));
});
