import { Dataset, Queue, train } from "spamlab";
import { ready } from "spamlab/ready";
import { expect, test } from "vitest";
import { generate, seeded, shuffled } from "../support/messages.mjs";

const base = await ready();
const data = generate(40, { spamShare: 0.5, words: 30 });
const other = (label) => (label === "spam" ? "ham" : "spam");
const refusal = expect.objectContaining({ name: "SpamlabError" });

function answer(queue, labelOf, most, answers = []) {
  while (answers.length < most) {
    const question = queue.next(answers);
    if (!question) break;
    answers.push({ ...question, label: labelOf(question.row) });
  }
  return answers;
}
const rowsOf = (answers) => answers.map(({ row }) => row);

test.each([
  ["true labels", (row) => data.labels[row]],
  ["one class", () => "ham"],
  ["skips", (row) => (row % 2 ? data.labels[row] : undefined)],
])("with %s, the queue asks about each row once, and ends", (_, labelOf) => {
  const rows = rowsOf(answer(new Queue(data.texts, base), labelOf, 99));
  expect(rows.toSorted((a, b) => a - b)).toEqual([...data.texts.keys()]);
});

test("it leaves the near-copies of an answered message for last", () => {
  const { texts, labels } = generate(200, { words: 40, spamShare: 0.5 });
  const kinds = [...texts.keys()].filter((row) => texts[row].length > 200).slice(0, 20);
  const copies = Array.from({ length: 160 }, (_, row) => `${texts[kinds[row % 20]]} ${row}`);
  const answers = answer(new Queue(copies, base), (row) => labels[kinds[row % 20]], 18);
  const asked = new Set();
  for (const { row, isRandom } of answers) {
    if (!isRandom) expect(asked).not.toContain(row % 20);
    asked.add(row % 20);
  }
  expect(asked.size).toBeGreaterThan(12);
});

test("dropping an answer undoes it", () => {
  const queue = new Queue(data.texts, base);
  const answers = answer(queue, (row) => data.labels[row], 14);
  const scores = (some) => queue.model(some).probabilities(data.texts);
  const [before, question] = [scores(answers), queue.next(answers)];
  const slip = [...answers, { ...question, label: other(data.labels[question.row]) }];
  expect(queue.next(slip).row).not.toBe(question.row);
  expect(scores(slip)).not.toEqual(before);
  expect(scores(answers)).toEqual(before);
  expect(queue.next(answers)).toEqual(question);
});

test("its model is the labels on the base, or a copy of the base until both classes have one", async () => {
  const queue = new Queue(data.texts, base);
  const answers = answer(queue, (row) => (row % 5 ? data.labels[row] : undefined), 20);
  const given = answers.filter(({ label }) => label);
  const trained = await train(
    given.map(({ row }) => data.texts[row]),
    given.map(({ label }) => label),
    { base },
  );
  expect(queue.model(answers).probabilities(data.texts)).toEqual(trained.probabilities(data.texts));
  queue.model([]).learn(data.texts[0], "spam");
  const hams = given.filter(({ label }) => label === "ham");
  expect(queue.model(hams).probabilities(data.texts)).toEqual(base.probabilities(data.texts));
});

test("only labelled messages that were drawn by lot count as checks", () => {
  const queue = new Queue(data.texts, base);
  const answers = answer(queue, (row) => data.labels[row], 40).map((one) => ({
    ...one,
    label: one.guess,
  }));
  const drawn = answers.filter(({ isRandom }) => isRandom);
  expect(drawn.length).toBeGreaterThan(2);
  drawn[0].label = undefined;
  drawn[1].label = other(drawn[1].guess);
  expect(queue.progress(answers)).toMatchObject({
    checked: drawn.length - 1,
    right: drawn.length - 2,
  });
  expect(queue.progress([])).toEqual({ checked: 0, right: 0, hasSettled: false });
});

test.each([
  [[]],
  [["hi"]],
  [["", " "]],
  [["a", "a", "a"]],
  [[{ text: "hi", headers: "to: b" }, "好"]],
])("it gets through %j", (messages) => {
  const queue = new Queue(messages, base);
  const answers = answer(queue, (row) => (row % 2 ? "ham" : "spam"), 9);
  expect(rowsOf(answers).toSorted()).toEqual([...messages.keys()]);
  expect(queue.progress(answers).hasSettled).toBe(false);
  expect(queue.model(answers).predict(messages)).toHaveLength(messages.length);
});

test("bad messages, bases and answers are refused, and the queue goes on", async () => {
  for (const messages of [undefined, "hi", [1]])
    expect(() => new Queue(messages, base)).toThrow(refusal);
  for (const wrong of [undefined, await train(data.texts, data.labels, { base })])
    expect(() => new Queue(data.texts, wrong)).toThrow(/plain tuned/);
  const queue = new Queue(data.texts, base);
  const first = queue.next([]);
  const changes = [{ row: 40 }, { row: -1 }, { row: 0.5 }, { label: "junk" }];
  for (const answers of [undefined, ...changes.map((change) => [{ ...first, ...change }])]) {
    for (const call of ["next", "model", "progress"])
      expect(() => queue[call](answers)).toThrow(refusal);
  }
  expect(queue.next([])).toEqual(first);
});

test("flipped labels lead the suspects, which are in order and always the same", () => {
  const all = generate(1200, { words: 60, spamShare: 0.5 });
  const long = [...all.texts.keys()].filter((row) => all.texts[row].length > 300).slice(0, 400);
  const flipped = shuffled([...long.keys()], seeded(1)).slice(0, 10);
  const labels = long.map((row, at) =>
    flipped.includes(at) ? other(all.labels[row]) : all.labels[row],
  );
  const set = new Dataset(
    long.map((row) => all.texts[row]),
    labels,
  );
  const done = [];
  const { rows, probabilities } = set.suspects({ onProgress: (share) => done.push(share) });
  expect(rows.slice(0, 20).filter((row) => flipped.includes(row)).length).toBeGreaterThan(6);
  expect(new Set(rows).size).toBe(rows.length);
  const doubts = Array.from(probabilities, (p, at) => (labels[rows[at]] === "ham" ? p : 1 - p));
  for (const [at, doubt] of doubts.entries())
    expect(doubt).toBeLessThan((doubts[at - 1] ?? 1) + 1e-6);
  expect(doubts.at(-1)).toBeGreaterThan(0.5);
  expect(done.at(-1)).toBeGreaterThan(0.5);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect(set.suspects()).toEqual({ rows, probabilities });
});

test("suspects need a few messages of each class", () => {
  expect(() => new Dataset(["a", "b"], ["spam", "ham"]).suspects()).toThrow(/too few/);
  expect(() =>
    new Dataset(
      data.texts,
      data.texts.map(() => "ham"),
    ).suspects(),
  ).toThrow(refusal);
});
