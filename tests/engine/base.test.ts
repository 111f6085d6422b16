import { load, train } from "spamlab";
import { ready } from "spamlab/ready";
import { expect, test } from "vitest";
import { readyMessages } from "../../scripts/lib/ready.mjs";
import { generate, seeded, shuffled } from "../support/messages.mjs";

const base = await ready();
const own = generate(200);
const english = readyMessages();
const order = shuffled([...english.texts.keys()], seeded(1));
const some = (from, to) => ({
  texts: order.slice(from, to).map((row) => english.texts[row]),
  labels: order.slice(from, to).map((row) => english.labels[row]),
});
const probes = [...generate(15, { seed: 2 }).texts, ...some(0, 15).texts, "", "привет"];
const onBase = (on = base) => train(own.texts, own.labels, { base: on });
const accuracy = (model, { texts, labels }) => model.test(texts, labels).report().values.accuracy;

test("each call of ready gives a filter of its own", async () => {
  const before = base.probabilities(probes);
  const other = await ready();
  other.learn(probes[0], "spam");
  other.dispose();
  expect(base.probabilities(probes)).toEqual(before);
  expect((await ready()).probabilities(probes)).toEqual(before);
});

test("a base speaks for messages that the user's do not cover", async () => {
  const { texts, labels } = generate(20, { spamShare: 0.5 });
  const [based, plain] = [await train(texts, labels, { base }), await train(texts, labels)];
  expect([based.info().hasBase, plain.info().hasBase]).toEqual([true, false]);
  expect(based.info().spam + based.info().ham).toBe(20);
  expect(accuracy(based, some(0, 200))).toBeGreaterThan(accuracy(plain, some(0, 200)) + 0.15);
});

test("the user's labels win when they run against the base", async () => {
  const reversed = ({ texts, labels }) => ({
    texts,
    labels: labels.map((label) => (label === "spam" ? "ham" : "spam")),
  });
  const [{ texts, labels }, held] = [reversed(some(0, 200)), reversed(some(200, 600))];
  const based = accuracy(await train(texts, labels, { base }), held);
  expect(accuracy(base, held)).toBeLessThan(0.2);
  expect(based).toBeGreaterThan(0.6);
  expect(based).toBeGreaterThan(accuracy(await train(texts, labels), held) - 0.08);
});

test("a model holds its own copy of the base, and survives save and load", async () => {
  const mine = await ready();
  const model = await onBase(mine);
  const before = model.probabilities(probes);
  mine.learn(probes[20], "spam");
  mine.dispose();
  const copy = await load(model.save());
  expect(model.probabilities(probes)).toEqual(before);
  expect(copy.probabilities(probes)).toEqual(before);
  expect(copy.info()).toEqual(model.info());
  expect(Buffer.from(copy.save()).equals(model.save())).toBe(true);
  await expect(load(model.save().subarray(0, -50))).rejects.toMatchObject({ kind: "input" });
});

test("its reasons add up to its score", async () => {
  const model = await onBase();
  const mail = { text: probes[16], headers: "subject: hello", alternatives: [probes[17]] };
  for (const message of [...probes, probes.join("\n\n"), mail]) {
    const { logOdds, base: start, pieces } = model.explain(message);
    expect(pieces.reduce((sum, { share }) => sum + share, start)).toBeCloseTo(logOdds, 6);
    expect(1 / (1 + Math.exp(-logOdds))).toBeCloseTo(model.classify(message).probability, 9);
  }
});

test("it learns, and unlearns exactly, across a save", async () => {
  const model = await onBase();
  const before = model.probabilities(probes);
  const at = before.findIndex((probability) => probability < 0.5);
  model.learn(probes[at], "spam");
  const copy = await load(model.save());
  expect(copy.classify(probes[at])).toMatchObject({ verdict: "spam", marked: true });
  expect(copy.probabilities(probes)[at]).toBeGreaterThan(before[at]);
  copy.unlearn(probes[at], "spam");
  expect(copy.probabilities(probes)).toEqual(before);
});

test("teaching adds to the user's part, and keeps the base", async () => {
  const model = await onBase();
  const [more, held] = ["cyrillic", "cyrillic"].map((script, seed) =>
    generate(600, { script, seed: seed + 3, spamShare: 0.5, words: 30 }),
  );
  const before = accuracy(model, held);
  model.teach(more.texts, more.labels);
  model.teach(["one more"], ["ham"]);
  const { spam, ham, hasBase } = model.info();
  expect([spam + ham, hasBase]).toEqual([801, true]);
  expect(accuracy(model, held)).toBeGreaterThan(before + 0.1);
});

test("a wrong base is refused", async () => {
  const words = await train(own.texts, own.labels, { model: "bernoulli" });
  for (const wrong of [words, await onBase(), "ready", base.save(), null])
    await expect(onBase(wrong)).rejects.toMatchObject({ name: "SpamlabError", kind: "setting" });
  await expect(train(own.texts, own.labels, { base, model: "bernoulli" })).rejects.toThrow(/tuned/);
  const gone = await ready();
  gone.dispose();
  await expect(onBase(gone)).rejects.toThrow(/disposed/);
});
