// The first release made these files from long messages and mail, and gave the recorded answers.
// They stand for what users have stored. Never regenerate them.

import { readFileSync } from "node:fs";
import { load } from "spamlab";
import { describe, expect, test } from "vitest";
import { corrections, messages, models } from "./mail-expected.json";

/** A long text is recorded as runs of `[text, times]`. */
function spell(message) {
  if (Array.isArray(message)) return message.map(([text, times]) => text.repeat(times)).join("");
  return typeof message === "string" ? message : { ...message, text: spell(message.text) };
}

const byName = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

const answersOf = (model) =>
  byName(messages, (message) => {
    const { verdict, probability } = model.classify(spell(message));
    return [verdict, probability];
  });

const asRecorded = (answers) =>
  byName(answers, ([verdict, probability]) => [verdict, expect.closeTo(probability, 12)]);

const formatOf = (file) => Buffer.from(file).readUInt32LE(8);

describe.each(Object.keys(models))("a released %s file", (name) => {
  const file = readFileSync(new URL(`mail-${name}.spamlab`, import.meta.url));
  const { info, corrected, uncorrected } = models[name];
  const savedAgain = async () => (await load(file)).save();

  test("is format 1, and is saved as format 2", async () => {
    expect([formatOf(file), formatOf(await savedAgain())]).toEqual([1, 2]);
  });

  describe.each([
    ["as it is", async () => file],
    ["saved again", savedAgain],
  ])("%s", (_, bytes) => {
    test("opens whole, and scores as the release did", async () => {
      const model = await load(await bytes());
      expect(model.info()).toMatchObject(info);
      expect(answersOf(model)).toEqual(asRecorded(corrected));
      for (const { message } of corrections)
        expect(model.classify(spell(message)).marked).toBe(true);
    });

    test("takes back its corrections exactly", async () => {
      const model = await load(await bytes());
      for (const { message, label } of corrections) model.unlearn(spell(message), label);
      expect(model.info().marked).toBe(0);
      expect(answersOf(model)).toEqual(asRecorded(uncorrected));
    });

    test("replaces a correction that is given the other label", async () => {
      const [model, plain] = [await load(await bytes()), await load(await bytes())];
      for (const { message, label } of corrections) plain.unlearn(spell(message), label);
      for (const { message } of corrections) {
        for (const each of [model, plain]) each.learn(spell(message), "spam");
      }
      // Its labels of spam stay counted.
      for (const { message, label } of corrections)
        if (label === "spam") plain.learn(spell(message), label);
      expect(model.info()).toEqual(plain.info());
      expect(answersOf(model)).toEqual(asRecorded(answersOf(plain)));
    });
  });
});
