import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { train } from "../../dist/engine/index.js";
import { classify } from "../../dist/readers/classified.js";
import { csvChunks } from "../../dist/readers/csv-export.js";
import { inspected, planOf, ROWS } from "./support.ts";

const TEXTS = ROWS.map(([, text]) => text);
const trained = () =>
  train(
    TEXTS,
    ROWS.map(([label]) => label),
  );
const model = await trained();

async function classified(files, answers = {}, judge = model) {
  const { rows } = classify(await inspected(files, answers, "classifying"), judge);
  return Papa.parse([...csvChunks(rows)].join("").slice(1, -2), { delimiter: "," }).data;
}
const ownCells = (rows) => rows.map((row) => row.slice(0, -2));

test("any table comes back as it was, but for the formula guard", async () => {
  const guarded = { "=1+1": "'=1+1", "@ann": "'@ann" };
  const other = fc.constantFrom(
    "",
    "-007",
    "1234567890123456789",
    "1.50",
    "Ann",
    "=1+1",
    "@ann",
    "2020-01-02",
  );
  const text = fc.constantFrom(...TEXTS, "", "ok", "two\nlines", "# 1 offer", '"Quoted" start');
  const row = fc.oneof(
    { weight: 5, arbitrary: fc.tuple(other, text, other) },
    fc.constant(["", "", ""]),
  );
  const header = fc.constantFrom(["id", "text", "x"], ["", "Message", ""], ["x", "body", "x"]);
  await fc.assert(
    fc.asyncProperty(
      header,
      fc.array(row, { maxLength: 20 }),
      fc.constantFrom(",", ";", "\t"),
      async (names, some, delimiter) => {
        const rows = [names, ...some, ["7", TEXTS[0], "8"]];
        const files = { "a.csv": Papa.unparse(rows, { delimiter }) };
        const back = await classified(files, { "a.csv": { text: [1] } });
        expect(ownCells(back)).toEqual(
          rows.map((cells) => cells.map((cell) => guarded[cell] ?? cell)),
        );
        expect(back.map((cells) => cells[3] !== "")).toEqual(rows.map((cells) => cells[1] !== ""));
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [
    "a column that starts empty",
    [["Case", "Remark", "Stars"], ...TEXTS.map((text, at) => [`C${at}`, text, at > 2 ? "4" : ""])],
    1,
  ],
  [
    "addresses longer than the messages",
    [
      ["Email", "Asked"],
      ...TEXTS.map((_, at) => [`someone.with.a.long.name${at}@example.org`, `Hi ${"abcdef"[at]}`]),
    ],
    1,
  ],
  ["one column", [["message"], ...TEXTS.map((text) => [text])], 0],
])("%s keeps its rows, with or without a title", async (_, rows, column) => {
  for (const title of ["", "Our post, as it came\r\n\r\n", "#saved today\r\n"]) {
    const files = { "a.csv": title + Papa.unparse(rows) };
    expect(ownCells(await classified(files)), title).toEqual(rows);
    expect((await planOf(files, {}, "classifying")).entries[0].table.text).toEqual([column]);
  }
});

test("a message that is a column's name makes no titles of the rows above it", async () => {
  const rows = [...TEXTS, "Message"].map((text, at) => ["ABCDEGH"[at], text]);
  expect(ownCells(await classified({ "a.csv": Papa.unparse(rows) })).slice(1)).toEqual(rows);
});

test("a header with spaces after its commas is no title, and empty lines at the end are no rows", async () => {
  const rows = [["Case", " Remark"], ...TEXTS.map((text, at) => [`C${at}`, ` ${text}`])];
  expect(ownCells(await classified({ "a.csv": `${Papa.unparse(rows)}\r\n\r\n\r\n` }))).toEqual(
    rows,
  );
});

test("two columns of prose are asked about", async () => {
  const rows = [["Asked", "Answered"], ...TEXTS.map((text, at) => [text, TEXTS.at(-at)])];
  await expect(classified({ "a.csv": Papa.unparse(rows) })).rejects.toThrow(/not plain which/);
});

test("long ids in JSON keep every digit", async () => {
  const back = await classified({ "a.json": '[{"id":9007199254740993123,"text":"See you soon"}]' });
  expect(back[1][0]).toBe("9007199254740993123");
});

test("an earlier prediction keeps its cells under another name", async () => {
  const rows = [["text", "prediction"], ...TEXTS.map((text) => [text, "spam"])];
  const [header, first] = await classified({ "a.csv": Papa.unparse(rows) });
  expect(header).toEqual(["text", "earlier prediction", "prediction", "probability"]);
  expect(first.slice(1, 3)).toEqual(["spam", "ham"]);
});

test("a message that was taught gets that label, whatever its score", async () => {
  const taught = await trained();
  for (let times = 0; times < 20; times++) taught.learn(`${TEXTS[1]} ${times}`, "spam");
  taught.learn(TEXTS[1], "ham");
  const [, [, label, probability]] = await classified(
    { "a.csv": Papa.unparse([["text"], [TEXTS[1]]]) },
    {},
    taught,
  );
  expect(Number(probability)).toBeGreaterThan(0.5);
  expect(label).toBe("ham");
});
