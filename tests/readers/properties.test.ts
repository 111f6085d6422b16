import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { countsOf } from "../../dist/readers/plan.js";
import { inspected, pairs, planOf, ROWS } from "./support.ts";

const mail = (text) =>
  `From: ann@example.org\nSubject: Hello\nDate: 2 Jan 2020 03:04 +0000\n\n${text}\n`;
const table = (name, spam, ham) => (texts) =>
  Papa.unparse([[name, "text"], ...texts.map((text, at) => [at % 2 ? spam : ham, text])]);

/** Each kind of file, from its messages. */
const WRITERS = [
  [".csv", table("label", "spam", "ham")],
  [".csv", table("label", 1, 0)],
  [".csv", table("is_ham", 0, 1)],
  [".csv", table("seen", 1, 0)],
  [".csv", table("kind", "bad", "good")],
  [".csv", (texts) => Papa.unparse([["text"], ...texts.map((text) => [text])])],
  [
    ".mbox",
    (texts) => texts.map((text) => `From ann Thu Jan  2 03:04:05 2020\n${mail(text)}\n`).join(""),
  ],
  ["/1.eml", ([text]) => mail(text)],
  ["/1.txt", ([text]) => text],
];

const file = fc
  .tuple(
    fc.constantFrom("", "mail/", "spam/", "ham/"),
    fc.constantFrom("spam", "ham", "Inbox", "Junk", "other"),
    fc.constantFrom(...WRITERS),
  )
  .map(([folder, stem, [ending, write]]) => ({ name: folder + stem + ending, write }));

/** The label of each message whose entry asks nothing. */
async function labelsIn(files) {
  const labels = new Map();
  for (const { entry, tally } of (await inspected(files)).parts) {
    for (let at = 0; at < tally.size; at++)
      labels.set(
        tally.message(at).text ?? tally.message(at),
        entry.question ? undefined : entry.groups[tally.groupOf(at)].meaning,
      );
  }
  return labels;
}

test("adding a file never changes the labels of another, unless to a question", async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(file, { minLength: 2, maxLength: 5, selector: ({ name }) => name }),
      async (some) => {
        const files = some.map(({ name, write }, n) => [
          name,
          write([..."abcd"].map((end) => `Some words of file ${n} ${end}`)),
        ]);
        const after = await labelsIn(Object.fromEntries(files));
        for (const [text, label] of await labelsIn(Object.fromEntries(files.slice(1)))) {
          if (!label) continue;
          compared++;
          expect(after.has(text), text).toBe(true);
          expect([label, undefined], `${files.map(([name]) => name)}: ${text}`).toContain(
            after.get(text),
          );
        }
      },
    ),
    { seed: 1, numRuns: 600 },
  );
  expect(compared).toBeGreaterThan(600);
});

test("an answer about one table leaves another alone", async () => {
  const files = {
    "a.csv": Papa.unparse(ROWS),
    "b.csv": table("label", "bad", "ham")(["See you", "Buy it"]),
  };
  const read = await pairs(files, { "b.csv": { meanings: { bad: "ham", ham: "spam" } } });
  expect(read).toEqual([...ROWS, ["spam", "See you"], ["ham", "Buy it"]]);
});

test("rows read and rows skipped add up to the rows given", async () => {
  const label = fc.constantFrom("spam", "ham", "Ham", "", "n/a", "promo", "label", "x".repeat(70));
  const text = fc.constantFrom(...ROWS.map((row) => row[1]), "", "text", "two\nlines", "# note");
  const rows = fc.array(
    fc.tuple(label, text).filter((row) => row.join("")),
    { maxLength: 30 },
  );
  await fc.assert(
    fc.asyncProperty(rows, fc.constantFrom(",", ";", "\t"), async (some, delimiter) => {
      const files = { "a.csv": Papa.unparse([["label", "text"], ...some, ...ROWS], { delimiter }) };
      const answers = { "a.csv": { label: 0, meanings: { promo: "skip", label: "skip" } } };
      const { skipped } = countsOf((await planOf(files, answers)).entries);
      expect((await pairs(files, answers)).length + skipped).toBe(some.length + ROWS.length);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("a table's messages come back letter for letter, whether it is small or large", async () => {
  const piece = fc.constantFrom("win", "ham", " ", ",", '"', "\n", "£", "😀", "x".repeat(600));
  const text = fc.array(piece, { maxLength: 8 }).map((pieces) => `so ${pieces.join("")} then`);
  const property = fc.asyncProperty(fc.array(text, { minLength: 4 }), async (texts) => {
    const rows = texts.map((each, at) => [at % 2 ? "spam" : "ham", each]);
    const filler = Array(2000).fill(["ham", "see you soon ".repeat(40)]);
    for (const all of [rows, [...filler, ...rows]])
      expect(await pairs({ "a.csv": Papa.unparse([["label", "text"], ...all]) })).toEqual(all);
  });
  await fc.assert(property, { seed: 2, numRuns: 20 });
});
