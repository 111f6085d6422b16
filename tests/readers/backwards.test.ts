import { readdirSync, readFileSync } from "node:fs";
import { readLabelled, readMessages } from "spamlab/readers";
import { ready } from "spamlab/ready";
import { expect, test, vi } from "vitest";
import { askIfBackwards } from "../../dist/readers/backwards.js";
import { open } from "../../dist/readers/contents.js";
import { inspect } from "../../dist/readers/inspect.js";
import { readyMessages } from "../../scripts/lib/ready.mjs";
import { dataFolder, fromCsv, toCsv } from "../support/files.mjs";
import { generate, seeded, shuffled } from "../support/messages.mjs";
import { sources } from "./support.ts";

function sample({ texts, labels }, count, seed = 1) {
  const rows = shuffled([...texts.keys()], seeded(seed)).slice(0, count);
  return { texts: rows.map((row) => texts[row]), labels: rows.map((row) => labels[row]) };
}
const english = sample(readyMessages(), 200);
const csv = (spam, ham, { texts, labels } = english) =>
  toCsv({ texts, labels: labels.map((label) => (label === "spam" ? spam : ham)) });
const file = (text) => ({ name: "a.csv", bytes: Buffer.from(text) });

async function entryOf(text, loadReady = ready, meanings = {}) {
  const answers = new Map([["a.csv", { meanings: new Map(Object.entries(meanings)) }]]);
  const inspection = inspect(await open(sources({ "a.csv": text })), answers);
  return (await askIfBackwards(inspection, answers, loadReady)).plan.entries[0];
}

test.each([
  ["1", "0"],
  ["yes", "no"],
  ["true", "false"],
])(
  "%s and %s are asked about only when they are backwards, and either answer settles it",
  async (yes, no) => {
    expect((await readLabelled(file(csv(yes, no)))).labels).toEqual(english.labels);
    const backwards = file(csv(no, yes));
    await expect(readLabelled(backwards)).rejects.toThrow(
      new RegExp(`^a.csv: "label" may be backwards.*"${no}" look like spam.*{ spam: "NAME" }`, "s"),
    );
    expect((await readLabelled(backwards, { spam: no })).labels).toEqual(english.labels);
    const { labels } = await readLabelled(backwards, { spam: yes });
    expect(labels.filter((label, row) => label !== english.labels[row])).toHaveLength(200);
    expect(await readMessages(backwards)).toHaveLength(200);
  },
);

test("the column's name counts", async () => {
  const named = (text) => entryOf(text.replace("label", "is_ham"));
  expect((await named(csv(0, 1))).question).toBeUndefined();
  expect((await named(csv(1, 0))).question.text).toContain('"1" look like spam');
});

test("turning one value round leaves the other to answer", async () => {
  const { question, groups } = await entryOf(csv(0, 1), ready, { 0: "spam" });
  expect(question.about).toBe("meaning");
  expect(groups.filter(({ meaning }) => !meaning)).toMatchObject([{ value: "1" }]);
});

test("words, answered flags, small tables and a few repeated texts never load the filter", async () => {
  const loadReady = vi.fn(ready);
  const few = sample(english, 20);
  const repeated = {
    texts: Array(30).fill(few.texts).flat(),
    labels: Array(30).fill(few.labels).flat(),
  };
  for (const text of [csv("ham", "spam"), csv(0, 1, few), csv(0, 1, repeated)])
    expect((await entryOf(text, loadReady)).question).toBeUndefined();
  expect((await entryOf(csv(0, 1), loadReady, { 1: "spam" })).question).toBeUndefined();
  expect(loadReady).not.toHaveBeenCalled();
});

test("a failed download does not stop the reading", async () => {
  const { question, groups } = await entryOf(csv(0, 1), () => Promise.reject(new Error("offline")));
  expect(question).toBeUndefined();
  expect(groups.find(({ value }) => value === "1").meaning).toBe("spam");
});

test("only a sample of a large, sorted table is scored", async () => {
  const all = readyMessages();
  const filter = await ready();
  const scored = vi.spyOn(filter, "test");
  expect((await entryOf(csv(0, 1, all), async () => filter)).question).toBeDefined();
  expect(scored.mock.calls[0][0].length).toBeLessThanOrEqual(400);
});

test("messages that the filter knows nothing of raise no alarm", async () => {
  const unrelated = { texts: english.texts, labels: shuffled(english.labels, seeded(9)) };
  const foreign = ["latin", "cyrillic", "chinese"].map((script) => generate(300, { script }));
  for (const data of [unrelated, ...foreign]) {
    for (const text of [csv(0, 1, data), csv(1, 0, data)])
      expect((await entryOf(text)).question).toBeUndefined();
  }
});

test.skipIf(!dataFolder)("real corpora raise no false alarm (needs SPAMLAB_DATA)", async () => {
  for (const name of readdirSync(`${dataFolder}/corpora`).filter((one) => one.endsWith(".csv"))) {
    const data = fromCsv(readFileSync(`${dataFolder}/corpora/${name}`));
    for (const count of [40, 100, 1000])
      expect((await entryOf(csv(1, 0, sample(data, count, count)))).question, name).toBeUndefined();
    if (name === "sms.csv") expect((await entryOf(csv(0, 1, data))).question).toBeDefined();
  }
});
