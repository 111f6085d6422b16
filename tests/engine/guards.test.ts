import { readFileSync } from "node:fs";
import {
  classificationReport,
  count_words,
  Dataset,
  evaluate,
  load,
  SpamlabError,
  strongestClues,
  train,
  word_probabilities,
} from "spamlab";
import { describe, expect, test } from "vitest";
import { core } from "../../dist/engine/core.js";
import { spamAssassinFiles } from "../../scripts/lib/spamassassin.mjs";
import { mail, mailbox } from "../support/mail.mjs";
import { generate } from "../support/messages.mjs";

const { texts, labels } = generate(200);
const data = new Dataset(texts, labels);
const model = data.train();
// Teaching a few messages is over before any progress is reported.
const many = generate(5000, { words: 2 });
const MODELS = ["textbook", "bernoulli", "tuned"];

async function errorOf(call) {
  try {
    await call();
  } catch (error) {
    return error;
  }
}

describe.each([
  ["train", (options) => train(texts, labels, options), "threshold"],
  ["evaluate", (options) => evaluate(texts, labels, options), "folds"],
  ["Dataset.train", (options) => data.train(options), "onProgress"],
  ["Dataset.evaluate", (options) => data.evaluate(options), "stratify"],
  ["split", (options) => data.split(options), "testSize"],
  ["thresholdChooser", (options) => data.thresholdChooser(options, data.split().train), "k"],
  ["decide", (options) => model.decide(options), "unsure"],
  ["teach", (options) => data.train().teach(texts, labels, options), "onProgress"],
])("the options of %s", (_, call, known) => {
  test.each([
    [{ treshold: 0.9 }, '"treshold"'],
    [{ constructor: 1 }, '"constructor"'],
    [{ [known]: "0.9" }, `${known} must be`],
    [{ [known]: null }, `${known} must be`],
    ...[0.9, "tuned", null, [0.1, 0.9], new Map(), () => {}].map((one) => [one, "an object"]),
  ])("refuse %o, and name the known ones", async (options, cause) => {
    const error = await errorOf(() => call(options));
    expect(error).toBeInstanceOf(SpamlabError);
    expect(error.kind).toBe("setting");
    expect(error.message).toContain(cause);
    expect(error.message.split("are: ")[1]).toContain(known);
  });

  test("may be undefined", async () =>
    expect(await errorOf(() => call({ [known]: undefined }))).toBeUndefined());
});

test.each([
  () => model.decide(),
  () => model.decide({ unsure: [0.1] }),
  () => model.labelsFor(0.9),
  () => model.labelsFor(["0.9"]),
  () => model.strongestWords("3"),
  () => model.classify({ text: "a", headers: "", alternatives: "b" }),
  () => model.predict("one message"),
  () => data.train({}, [0.5, 1]),
  () => data.test({}, data.split()),
  () => data.test(model),
  () => data.evaluate({}, []),
  () => data.folds({ count: 5 }),
  () => model.test(texts, labels).histogram(10, "5"),
  () => classificationReport(labels, labels, { digits: 4 }),
  () => strongestClues("text", 3),
  () => strongestClues(model.explain("text"), "3"),
  () => count_words(5),
  () => count_words([null]),
  () => word_probabilities(undefined, 1, 1),
  () => word_probabilities({ win: null }, 1, 1),
])("a wrong argument is a SpamlabError: %s", (call) => expect(call).toThrow(SpamlabError));

describe.each([
  ["train", (set, _, onProgress) => set.train({ onProgress })],
  ["maxBlocked", (set, _, onProgress) => set.train({ onProgress, maxBlocked: 0.1 })],
  ["evaluate", (set, _, onProgress) => set.evaluate({ onProgress, folds: 2 })],
  ["teach", (_, taught, onProgress) => taught.teach(many.texts, many.labels, { onProgress })],
])("inside the onProgress of %s", (_, work) => {
  const expected = model.probabilities(texts);

  test.each([
    (set) => set.dispose(),
    (_, taught) => taught.dispose(),
    (set) => set.train(),
    (_, taught) => taught.classify("text"),
    (_, taught) => taught.learn("text", "spam"),
    () => new Dataset(texts, labels),
    () => count_words([]),
  ])("%s is refused, and all stays usable", (misuse) => {
    const set = new Dataset(texts, labels);
    const taught = set.train();
    expect(() => work(set, taught, () => misuse(set, taught))).toThrow(/inside onProgress/);
    expect(set.train().probabilities(texts)).toEqual(expected);
    expect(taught.probabilities(texts)).toEqual(expected);
  });

  test("the first error thrown is the one that comes out", async () => {
    let calls = 0;
    const error = await errorOf(() =>
      work(data, data.train(), () => {
        throw ++calls;
      }),
    );
    expect([error, calls]).toEqual([1, 1]);
  });
});

test("errors from onProgress use up neither the module's stack nor its memory", () => {
  const few = new Dataset(["a b", "c d", "a e", "c f"], ["spam", "ham", "spam", "ham"]);
  const before = core.heapInUse();
  const onProgress = () => {
    throw "stop";
  };
  let stopped = 0;
  for (let round = 0; round < 40_000; round++) {
    try {
      few.train({ onProgress });
    } catch (error) {
      stopped += error === "stop";
    }
  }
  expect(stopped).toBe(40_000);
  expect(core.heapInUse() - before).toBeLessThan(100_000);
  expect(few.train().predict(["a", "c"])).toEqual(["spam", "ham"]);
});

describe.each(MODELS)("%s", (name) => {
  test.each([
    ["trained", (trained) => trained],
    ["loaded", (trained) => load(trained.save())],
  ])("%s: learning and unlearning distinct messages does not grow memory", async (_, open) => {
    const learner = await open(data.train({ model: name }));
    const before = learner.probabilities(texts);
    const heapAfter = (from, to) => {
      for (let n = from; n < to; n++) {
        const text = `offer ${n.toString(36)}x at ${n * 7919} from z${(n * 31).toString(26)}`;
        learner.learn(text, n % 2 ? "spam" : "ham");
        learner.unlearn(text, n % 2 ? "spam" : "ham");
      }
      return core.heapInUse();
    };
    const settled = heapAfter(0, 10_000);
    // Keeping one word of each message would take more than this.
    expect(heapAfter(10_000, 60_000) - settled).toBeLessThan(500_000);
    expect(learner.probabilities(texts)).toEqual(before);
  });
});

describe("a model of mail", () => {
  const mails = texts.map((text, row) => ({ text, headers: `x-mailer: ${labels[row]}` }));
  const ofMail = new Dataset(mails, labels).train();
  const raw = mail("Hello", "Win a prize");

  test.each([
    (message) => ofMail.classify(message),
    (message) => ofMail.explain(message),
    (message) => ofMail.learn(message, "spam"),
    (message) => ofMail.predict(["text", message]),
    (message) => ofMail.probabilities([message]),
    (message) => ofMail.test([message], ["spam"]),
    (message) => ofMail.teach([message, "text"], ["spam", "ham"]),
  ])("refuses a raw e-mail, and says what to call: %s", (call) => {
    const before = ofMail.save();
    for (const form of [raw, `\uFEFF\n${raw}`, raw.replaceAll("\n", "\r\n"), mailbox(raw)])
      expect(() => call(form)).toThrow(/raw e-mail.*readMail from "spamlab\/readers"/);
    expect(() => call(Buffer.from(raw))).toThrow(/readMail/);
    expect(ofMail.save()).toEqual(before);
  });

  test("refuses real mail, also when it comes from a file", async () => {
    const loaded = await load(ofMail.save());
    for (const { path } of spamAssassinFiles().filter((_, at) => at % 10 === 0))
      expect(() => loaded.classify(readFileSync(path, "latin1")), path).toThrow(/readMail/);
  });

  test("judges text that only quotes headers, and anything marked as text", () => {
    const passing = [
      `See what I got:\n${raw}`,
      raw.replace(/^/gm, "> "),
      "Subject: lunch\nAre you coming?",
      "From here to there: a mile",
      { text: raw, headers: "" },
    ];
    expect(ofMail.predict(passing)).toHaveLength(passing.length);
  });

  test("is the only kind that refuses", () => {
    expect(model.classify(raw)).toEqual(model.classify({ text: raw, headers: "" }));
  });
});
