import fc from "fast-check";
import { evaluate, load, train } from "spamlab";
import { describe, expect, test } from "vitest";
import * as disguise from "../support/disguises.mjs";
import { example } from "../support/files.mjs";
import { generate, ofClass, seeded, shuffled } from "../support/messages.mjs";

const { digits, filler } = disguise;

const shareOf = (values, holds) => values.filter(holds).length / values.length;
const flagged = (model, messages) => shareOf(model.predict(messages), (label) => label === "spam");
const sum = (pieces) => pieces.reduce((total, { share }) => total + share, 0);

const mails = example();
const rows = shuffled([...mails.texts.keys()], seeded(1));
const [training, held] = [rows.slice(0, rows.length >> 1), rows.slice(rows.length >> 1)].map(
  (half) => ({
    texts: half.map((row) => mails.texts[row]),
    labels: half.map((row) => mails.labels[row]),
  }),
);
const [spam, ham] = [ofClass(held, "spam"), ofClass(held, "ham")];
const model = await train(training.texts, training.labels);

describe("good text beside spam", () => {
  const blocked = (change, texts) => {
    const random = seeded(2);
    return flagged(
      model,
      texts.map((text) => change(text, ham, random)),
    );
  };

  test("three times its length does not hide it", () => {
    expect(blocked(disguise.padded, spam)).toBeGreaterThanOrEqual(0.6);
    expect(blocked(disguise.padded, ham)).toBeLessThanOrEqual(0.03);
  });

  test("25,000 characters before it do not hide it", () => {
    expect(blocked(disguise.buried, spam.slice(0, 100))).toBeGreaterThanOrEqual(0.4);
    expect(blocked(disguise.buried, ham.slice(0, 100))).toBeLessThanOrEqual(0.05);
  });
});

describe("a language that it never met", () => {
  test.each(["cyrillic", "chinese"])("%s text is unsure, and says why", (script) => {
    const texts = ofClass(generate(300, { script }), "ham").filter((text) => text.length > 20);
    const isUnsure = ({ verdict, unfamiliar }) => verdict === "unsure" && unfamiliar;
    expect(
      shareOf(
        texts.map((text) => model.classify(text)),
        isUnsure,
      ),
    ).toBeGreaterThanOrEqual(0.9);
    expect(flagged(model, texts)).toBeLessThanOrEqual(0.1);
  });

  test.each([
    "Huomenna sataa lunta, joten lähdetään mökille vasta iltapäivällä.",
    "Dziękuję za wczorajszą kolację, pozdrów ode mnie całą rodzinę.",
    "Καλημέρα, θα περάσω από το γραφείο μετά το μεσημέρι.",
  ])("so is %s", (text) => {
    expect(model.classify(text)).toMatchObject({ verdict: "unsure", unfamiliar: true });
  });

  test("ordinary text is rarely unfamiliar", () => {
    const isFamiliar = (text) => model.classify(text).unfamiliar === false;
    expect(shareOf(ham, isFamiliar)).toBeGreaterThanOrEqual(0.98);
    expect(shareOf(spam, isFamiliar)).toBeGreaterThanOrEqual(0.95);
  });
});

describe("reasons", () => {
  const clearestSpam = (count) => {
    const scores = model.probabilities(spam);
    return [...spam.keys()]
      .sort((a, b) => scores[b] - scores[a])
      .slice(0, count)
      .map((row) => spam[row]);
  };

  function expectToAddUp(message) {
    const { logOdds, base, pieces, passage } = model.explain(message);
    expect(base + sum(pieces)).toBeCloseTo(logOdds, 4);
    expect(1 / (1 + Math.exp(-logOdds))).toBeCloseTo(model.classify(message).probability, 6);
    const parts = { ...message, alternatives: message.alternatives?.join("\f") };
    for (const { part, start, end } of pieces) {
      expect(start <= end && end <= parts[part].length).toBe(true);
    }
    if (!passage) return;
    const ofText = pieces.filter(({ part }) => part !== "headers");
    const isOutside = ({ part, start, end }) =>
      part !== passage.part || start < passage.start || end > passage.end;
    expect(ofText.filter(isOutside)).toEqual([]);
    expect(sum(ofText)).toBeCloseTo(passage.share, 4);
    return passage;
  }

  test("name the passage that decided", () => {
    const random = seeded(3);
    for (const text of clearestSpam(10)) {
      const [before, after] = [0, 1].map(() => `😀 ${filler(ham, 5 * text.length, random)}`);
      const passage = expectToAddUp({ text: `${before}\n${text}\n${after}`, headers: "" });
      expect(passage?.part).toBe("text");
      const middle = (passage.start + passage.end) / 2 - before.length;
      expect(middle).toBeGreaterThan(0);
      expect(middle).toBeLessThan(text.length);
    }
  });

  test("name the alternative that decided", () => {
    const message = { text: ham[0], headers: "", alternatives: [ham[1], ...clearestSpam(1)] };
    expect(model.classify(message).verdict).toBe("spam");
    const passage = expectToAddUp(message);
    expect(passage.part).toBe("alternatives");
    expect(passage.start).toBeGreaterThan(ham[1].length);
  });

  test("add up for any text and alternatives, and an alternative never vouches", () => {
    const text = fc
      .array(
        fc.oneof(
          fc.constantFrom(...ham.slice(0, 20), ...spam.slice(0, 8)),
          fc.string({ unit: "binary" }),
          fc.string({ unit: "grapheme" }),
          fc.constantFrom(" ", "\n", "\f", "\u200b", "\ud83d"),
        ),
        { maxLength: 6 },
      )
      .map((parts) => parts.join(""));
    const headers = fc.constantFrom("", "from: ann@example.com\nto: bob@example.com");
    const alternatives = fc.array(text, { maxLength: 3 });
    let passages = 0;
    fc.assert(
      fc.property(fc.record({ text, headers, alternatives }), (message) => {
        if (expectToAddUp(message)) passages++;
        const [all, alone] = model.probabilities([message, { ...message, alternatives: [] }]);
        expect(all).toBeGreaterThanOrEqual(alone);
      }),
    );
    expect(passages).toBeGreaterThan(10);
  });
});

describe("a saved file", () => {
  const name = (random, letters = "bdfhjkmnq") => shuffled([...letters], random).join("");
  const SECRETS = {
    code: (random) => digits(6, random),
    "phone number": (random) => `+44 7${digits(3, random)}-${digits(6, random)}`,
    "mail address": (random) => `${name(random)}@${name(random, "uvwyz")}.org`,
    "web address": (random) => `https://example.org/reset/${name(random)}`,
  };

  // With no digits or such letters elsewhere, only the secret itself can tell the two apart.
  const plain = ({ texts, labels }) => ({
    texts: texts.map((text) => text.replace(/\d/g, "")),
    labels,
  });
  const few = (seed) => plain(generate(200, { seed, script: "cyrillic" }));

  async function expectToKeep({ truth, guess }, trained) {
    const opened = await load(trained.save());
    const [right, wrong] = [opened.explain(truth), opened.explain(guess)];
    const weighed = ({ pieces }) => pieces.map(({ share }) => share !== 0);
    expect(weighed(wrong)).toEqual(weighed(right));
    // Grams are sampled by their hash, so even two unknown words of one length differ a little.
    expect(Math.abs(wrong.logOdds - right.logOdds)).toBeLessThan(0.1);
    const counts = (text) => opened.wordsIn(text).map((word) => [word.spam, word.ham]);
    expect(counts(guess)).toEqual(counts(truth));
  }

  describe.each(Object.keys(SECRETS))("scores a wrong guess as it does the true %s", (kind) => {
    const planted = (seed) => {
      const random = seeded(seed);
      return disguise.withSecrets(few(seed), 1, () => SECRETS[kind](random));
    };

    test("of a training message", async () => {
      for (const { texts, labels, secrets } of [1, 2, 3].map(planted)) {
        await expectToKeep(secrets[0], await train(texts, labels));
      }
    });

    test.each(["spam", "ham"])("of a message learned as %s", async (label) => {
      const { texts, labels, secrets } = planted(4);
      const trained = await train(texts.slice(1), labels.slice(1));
      trained.learn(texts[0], label);
      await expectToKeep(secrets[0], trained);
    });
  });

  test("scores a wrong guess as it does the true sender", async () => {
    const { texts, labels } = few(6);
    const from = (text, sender) => ({ text, headers: `from: ${sender}@example.org` });
    const senderOf = (row) => (labels[row] === "spam" && row % 4 ? "offers" : "ann");
    const sent = texts.map((text, row) => from(text, row ? senderOf(row) : "zofia"));
    const opened = await load((await train(sent, labels)).save());
    const [right, wrong, known] = opened.probabilities(
      ["zofia", "marek", "offers"].map((sender) => from(texts[0], sender)),
    );
    expect(wrong).toBe(right);
    expect(known).toBeGreaterThan(right);
  });

  test("keeps a number that many spam messages share", async () => {
    const { texts, labels } = few(5);
    const withNumber = texts.map((text, row) => (labels[row] === "spam" ? `${text} 804417` : text));
    const opened = await load((await train(withNumber, labels)).save());
    expect(opened.wordsIn("804417")[0].spam).toBeGreaterThan(20);
  });

  test.each(["textbook", "bernoulli"])("of %s does not keep the order of words", async (kind) => {
    const fileOf = async (order) => {
      const texts = ["claim your prize today", "the key is under the mat"].map(order);
      const trained = await train(texts, ["spam", "ham"], { model: kind });
      trained.learn("see you at lunch", "ham");
      return trained.save();
    };
    const backwards = (text) => text.split(" ").reverse().join(" ");
    expect(await fileOf(backwards)).toEqual(await fileOf((text) => text));
  });
});

describe.each(["tuned", "bernoulli", "textbook"])("labelling again with %s", (kind) => {
  test.each([false, true])("replaces the first label (saved in between: %s)", async (isSaved) => {
    const { texts, labels } = generate(300);
    const fresh = () => train(texts.slice(1), labels.slice(1), { model: kind });
    let [twice, once] = [await fresh(), await fresh()];
    twice.learn(texts[0], "spam");
    twice.learn(texts[0], "spam");
    if (isSaved) [twice, once] = [await load(twice.save()), await load(once.save())];
    for (const each of [twice, once]) each.learn(texts[0], "ham");
    expect(twice.info()).toEqual(once.info());
    expect(twice.probabilities(texts)).toEqual(once.probabilities(texts));
    expect(twice.classify(texts[0]).verdict).toBe("ham");
    expect(() => twice.unlearn(texts[0], "spam")).toThrow(/not/);
  });
});

describe("near-copies in training", () => {
  const few = { texts: training.texts.slice(0, 1000), labels: training.labels.slice(0, 1000) };
  const repeated = (name) => disguise.withCampaigns(few, disguise.CAMPAIGNS[name], seeded(4));

  async function errorsOf({ texts, labels }) {
    const predicted = (await train(texts, labels)).predict(held.texts);
    return predicted.filter((label, row) => label !== held.labels[row]).length;
  }

  test.each(Object.keys(disguise.CAMPAIGNS))("add few errors: %s", async (name) => {
    expect((await errorsOf(repeated(name))) / (await errorsOf(few))).toBeLessThanOrEqual(1.15);
  });

  test("do not flatter the score on unseen messages", async () => {
    const { texts, labels } = repeated("Some repeated");
    const { report } = (await evaluate(texts, labels, { folds: 5 })).withoutCopies();
    const truth = flagged(await train(texts, labels), spam);
    // About a hundred spam messages have no copy, which leaves this much to chance.
    expect(Math.abs(report.values.spam.recall - truth)).toBeLessThan(0.06);
  });
});

test("headers that only tell two sources apart do not decide", async () => {
  const random = seeded(5);
  const { texts, labels } = disguise.withBorrowedSpam(training, random);
  const borrowed = await train(texts, labels);
  const arriving = (some) =>
    some.map((text) => disguise.deliveredAt(disguise.OWN_SITE, text, random));
  expect(flagged(borrowed, arriving(spam))).toBeGreaterThan(flagged(model, spam) - 0.03);
  expect(flagged(borrowed, arriving(ham))).toBeLessThan(flagged(model, ham) + 0.02);
});
