import { readFileSync } from "node:fs";
import { Dataset, evaluate, load, strongestClues, train } from "spamlab";
import { expect, test } from "vitest";
import { dataFolder, example, fromCsv, spamCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";

const errorsOf = (evaluation) => {
  const { hamBlocked, spamMissed } = evaluation.report().confusion;
  return hamBlocked + spamMissed;
};

const SPAM = [
  "WIN a cash prize now!",
  "Free entry, call 0800123456",
  "Claim your free prize today",
  "URGENT! You have won £500",
  "Cheap pills, order now",
  "Call now to claim cash",
];
const HAM = [
  "see you at lunch",
  "are you home yet?",
  "thanks, see you tomorrow",
  "running late, sorry",
  "can you pick up milk",
  "dinner at home tonight?",
];
const dozen = () => train([...SPAM, ...HAM], [...SPAM.map(() => "spam"), ...HAM.map(() => "ham")]);

test("on the example it beats bernoulli at every seed, and its probabilities are calibrated", () => {
  const { texts, labels } = example();
  const data = new Dataset(texts, labels);
  let [ours, theirs] = [0, 0];
  for (const seed of [0, 1, 2, 3, 4]) {
    const tuned = data.evaluate({ folds: 5, seed });
    const bernoulli = data.evaluate({ folds: 5, seed, model: "bernoulli" });
    expect(errorsOf(tuned), `seed ${seed}`).toBeLessThan(errorsOf(bernoulli));
    expect(tuned.curves().calibrationError, `seed ${seed}`).toBeLessThan(0.03);
    ours += errorsOf(tuned);
    theirs += errorsOf(bernoulli);
  }
  // One seed's ratio lies between about 0.65 and 0.8, so the bound is on their sum, and outside that.
  expect(ours / theirs).toBeLessThan(0.85);
});

test.each(["cyrillic", "chinese"])("it learns from %s text", async (script) => {
  const { texts, labels } = generate(1500, { script, spamShare: 0.5 });
  const withoutDigits = texts.map((text) => text.replace(/\d/g, ""));
  expect((await evaluate(withoutDigits, labels)).curves().rocArea).toBeGreaterThan(0.7);
});

test("a dozen messages give leanings, not certainties", async () => {
  const [spam, ham, unknown] = (await dozen()).probabilities([
    "claim a free cash prize",
    "see you at home",
    "今天天气很好我们一起去公园走走然后吃个午饭吧",
  ]);
  expect(spam).toBeGreaterThan(0.6);
  expect(spam).toBeLessThan(0.995);
  expect(ham).toBeLessThan(0.4);
  expect(Math.abs(unknown - 0.5)).toBeLessThan(0.35);
});

test("copies with random labels give no confidence", async () => {
  const { labels } = generate(4000, { spamShare: 0.5 });
  const texts = labels.map((_, row) => [...SPAM, ...HAM][row % 12]);
  const evaluation = await evaluate(texts, labels);
  expect(evaluation.withoutCopies()).toEqual({ copies: 800 });
  expect(Math.max(...evaluation.probabilities.map((p) => Math.abs(p - 0.5)))).toBeLessThan(0.1);
});

test("reasons point into the original string", async () => {
  const model = await dozen();
  const explanation = model.explain("😀 ＣＡＳＨ pri\u200bze, lunch");
  expect(explanation.pieces.map((piece) => piece.text)).toEqual([
    "😀",
    "ＣＡＳＨ",
    "pri\u200bze",
    ",",
    "lunch",
  ]);
  expect(explanation.pieces[2]).toMatchObject({ start: 8, end: 14 });
  expect(strongestClues(explanation, 9).find((clue) => clue.text === "lunch").share).toBeLessThan(
    0,
  );
  expect(model.strongestWords(1).spam).toMatchObject([{ word: "now", spam: 3, ham: 0 }]);
});

test("a tuned file holds no words, and a word model's file does", async () => {
  const file = (await dozen()).save();
  expect(Buffer.from(file).toString("latin1")).not.toMatch(/prize|lunch|0800123456/i);
  const loaded = await load(file);
  loaded.learn("secret prize", "spam");
  expect(loaded.words()).toEqual([]);
  expect(loaded.classify("secret prize")).toMatchObject({ verdict: "spam", marked: true });
  const words = await train(["prize", "lunch"], ["spam", "ham"], { model: "bernoulli" });
  expect(new Set((await load(words.save())).words())).toEqual(new Set(words.words()));
});

test("the chosen threshold holds on messages that played no part in it", async () => {
  const { texts, labels } = generate(12_000, { spamShare: 0.5 });
  const { hamBlocked, hamPassed } = (
    await evaluate(texts, labels, { maxBlocked: 0.02, testSize: 0.5 })
  ).report().confusion;
  expect(hamBlocked / (hamBlocked + hamPassed)).toBeGreaterThan(0.01);
  expect(hamBlocked / (hamBlocked + hamPassed)).toBeLessThan(0.03);
});

test.skipIf(!dataFolder)(
  "it beats scikit-learn's best on the corpora (needs SPAMLAB_DATA)",
  async () => {
    const known = JSON.parse(readFileSync(`${dataFolder}/corpora/sklearn-errors.json`, "utf8"));
    let ratios = 0;
    for (const [name, { errors }] of Object.entries(known)) {
      const { texts, labels } = fromCsv(readFileSync(`${dataFolder}/corpora/${name}.csv`));
      const evaluation = await evaluate(texts, labels, { folds: 5, seed: 0 });
      ratios += (errorsOf(evaluation) + 5) / (Math.min(...Object.values(errors)) + 5);
      expect(evaluation.curves().calibrationError, name).toBeLessThanOrEqual(0.03);
      if (name === "sms") expect(errorsOf(evaluation)).toBeLessThanOrEqual(36);
    }
    expect(ratios / Object.keys(known).length).toBeLessThanOrEqual(0.85);
  },
);

test.skipIf(!dataFolder)(
  "spam.csv: a small file, and its copies (needs SPAMLAB_DATA)",
  async () => {
    const { texts, labels } = spamCsv();
    expect((await train(texts, labels)).save().length).toBeLessThanOrEqual(500_000);
    // 130 test messages are exact copies, and the spam campaigns add near-copies.
    const { copies } = (await evaluate(texts, labels)).withoutCopies();
    expect(copies).toBeGreaterThan(160);
    expect(copies).toBeLessThan(210);
  },
);

test("the example: a small file, and its copies", async () => {
  const { texts, labels } = example();
  const file = (await train(texts, labels)).save();
  expect(file.length).toBeLessThan(0.75 * texts.join("").length);

  // After 1,000 training rows come 50 copies of them, 50 with a word added, and 100 new messages.
  const long = texts.filter((text) => text.length > 400);
  const known = long.filter((_, row) => row % 3 === 0).slice(0, 1000);
  const fresh = generate(100, { words: 40 }).texts;
  const all = [
    ...known,
    ...known.slice(0, 50),
    ...known.slice(50, 100).map((text) => `${text} today`),
    ...fresh,
  ];
  const rows = Uint32Array.from(all.keys());
  const data = new Dataset(
    all,
    all.map((_, row) => (row % 2 ? "spam" : "ham")),
  );
  const split = { train: rows.slice(0, known.length), test: rows.slice(known.length) };
  const { copies } = data.evaluate({}, [split]).withoutCopies();
  expect(copies).toBeGreaterThanOrEqual(95);
  expect(copies).toBeLessThanOrEqual(100);
});

test("wordsIn folds and splits as each model does, also from a file", async () => {
  const texts = ["£5 İÇİN 我们 cash", "lunch için"];
  const counts = (model, text) =>
    model.wordsIn(text).map(({ word, spam, ham }) => [word, spam, ham]);
  const tuned = await load((await train(texts, ["spam", "ham"])).save());
  expect(counts(tuned, "£ için 我们 Zebra zebra")).toEqual([
    ["£", 1, 0],
    ["icin", 1, 1],
    ["我", 1, 0],
    ["们", 1, 0],
    ["zebra", 0, 0],
  ]);
  const words = await train(texts, ["spam", "ham"], { model: "bernoulli" });
  expect(counts(words, "£ CASH zebra")).toEqual([
    ["cash", 1, 0],
    ["zebra", 0, 0],
  ]);
});
