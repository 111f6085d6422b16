import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import fc from "fast-check";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { open } from "../../dist/readers/contents.js";
import { csvChunks } from "../../dist/readers/csv-export.js";
import { countsOf } from "../../dist/readers/plan.js";
import { dataFolder } from "../support/files.mjs";
import { spamlab } from "../support/programs.mjs";
import { pairs, planOf, ROWS } from "./support.ts";

const csv = (rows, options) => Papa.unparse(rows, options);
const HEADER = ["label", "text"];
const clean = csv([HEADER, ...ROWS]);
const relabelled = (spam, ham) =>
  ROWS.map(([label, text]) => [label === "spam" ? spam : ham, text]);
const records = ROWS.map(([label, text]) => ({ label, text }));
const column = (at) => Object.fromEntries(ROWS.map((row, index) => [index, row[at]]));
const sheet = (data) => writeWorkbook(data).toBuffer();

test.each(
  Object.entries({
    "no header": csv(ROWS),
    semicolons: csv([HEADER, ...ROWS], { delimiter: ";" }),
    pipes: csv(ROWS, { delimiter: "|" }),
    "quoted tabs": csv([HEADER, ...ROWS], { delimiter: "\t" }),
    "bare tabs": ROWS.map((row) => row.join("\t")).join("\n"),
    "commas left unquoted": [HEADER, ...ROWS].map((row) => row.join(",")).join("\n"),
    "text first, commas left unquoted": [HEADER, ...ROWS]
      .map((row) => row.toReversed().join(","))
      .join("\n"),
    "backslash escapes": csv([HEADER, ...ROWS], { escapeChar: "\\", quotes: true }),
    "fastText lines": ROWS.map(([label, text]) => `__label__${label} ${text}`).join("\n"),
    "old Mac line ends": clean.replaceAll("\r\n", "\r"),
    "mixed line ends": clean.replace("\r\n", "\n"),
    "title and blank rows": `sep=,\r\nMy messages\r\n\r\n${clean.replace("\r\nspam", "\r\n,\r\nspam")}\r\n\r\n`,
    "windows-1252": createSinglebyteEncoder("windows-1252")(clean),
    "UTF-16": Buffer.from(`\uFEFF${clean}`, "utf16le"),
    "byte-order mark": `\uFEFF${clean}`,
    "mixed case": csv([["LABEL", "Text"], ...relabelled(" SPAM", "Not_Spam")]),
    "yes and no": csv([HEADER, ...relabelled("Yes", "no")]),
    "a 0/1 column named spam": csv([["spam", "text"], ...relabelled("1.0", "0.0")]),
    "a flag for ham": csv([["is_ham", "text"], ...relabelled("false", "true")]),
    "pandas' numbered columns": csv([["", 0, 1], ...ROWS.map((row, at) => [at, ...row])]),
    "foreign names among other columns": csv([
      ["nr", "auteur", "quand", "contenu", "groupe", "genre"],
      ...ROWS.map(([label, text], at) => [
        at,
        `Ann ${at}`,
        "2020-01-02T03:04",
        text,
        label === "spam" ? 1 : 2,
        label,
      ]),
    ]),
    JSON: JSON.stringify(records, null, 2),
    "wrapped JSON": JSON.stringify({ version: 1, data: records }),
    "JSON by column": JSON.stringify({ label: column(0), text: column(1) }),
    "JSON Lines": records.map((record) => JSON.stringify(record)).join("\r\n"),
    gzip: gzipSync(clean),
    zip: zipSync({
      readme: Buffer.from("About this"),
      "__MACOSX/._a": Buffer.alloc(9),
      "a.csv": Buffer.from(clean),
    }),
    xlsx: sheet([["My messages"], [], HEADER, ...relabelled(true, false)]),
  }),
)("%s reads as the clean file does", async (_, contents) => {
  for (const name of ["spam.csv", "download"]) {
    expect(await pairs({ [name]: await contents })).toEqual(ROWS);
  }
});

test("one late accent decides the encoding", async () => {
  const rows = [
    ...Array(3000).fill(["ham", "this is the thing that we said to them"]),
    ["spam", "the café is open"],
  ];
  for (const encoding of ["utf8", "latin1"]) {
    expect((await pairs({ "a.csv": Buffer.from(csv(rows), encoding) })).at(-1)).toEqual(
      rows.at(-1),
    );
  }
});

test("subject and body are read together, and files are joined", async () => {
  const table = csv([
    ["Subject", "Body", "Class"],
    ["Hi", "See you at noon", 0],
    ["Win now", "", 1],
  ]);
  expect(await pairs({ "a.csv": table, "b.csv": clean })).toEqual([
    ["ham", "Hi\nSee you at noon"],
    ["spam", "Win now"],
    ...ROWS,
  ]);
});

test("in a table per class, other yes-or-no columns are not taken for labels", async () => {
  const tableOf = (label) =>
    csv([
      ["text", "read", "starred"],
      ...[...ROWS, ...ROWS]
        .filter((row) => row[0] === label)
        .map(([, text], at) => [text, at % 2, +(at < 2)]),
    ]);
  expect((await pairs({ "spam.csv": tableOf("spam"), "ham.csv": tableOf("ham") })).sort()).toEqual(
    [...ROWS, ...ROWS].sort(),
  );
});

test("each skipped row is counted, with its number and the reason", async () => {
  const { entries } = await planOf({
    "a.csv": `${clean}\n\nlabel,text\n,no label here\nspam,\n{"end":1,oops}`,
  });
  expect(countsOf(entries)).toEqual({ spam: 2, ham: 4, skipped: 4 });
  expect(entries[0].skips.map(({ places, reason }) => `${places}: ${reason}`)).toEqual([
    "row 9: a repeat of the header",
    "row 10: no label",
    "row 11: no text",
  ]);
  expect(entries[0].groups.at(-1)).toMatchObject({ value: '{"end":1', meaning: "skip" });
});

test.each([
  ["\t", 'and ends here"'],
  ["\t", "and never ends"],
  [",", 'and "another" one'],
  [",", 'and ends here"'],
  [";", 'and ends here"'],
])("stray quotes do not merge rows (%j, %s)", async (separator, last) => {
  const rows = [
    ["ham", '"It starts here'],
    ["spam", "win a prize"],
    ["ham", last],
    ["spam", "cheap pills"],
  ];
  expect(await pairs({ a: rows.map((row) => row.join(separator)).join("\n") })).toEqual(rows);
});

test.each([
  ["1", "2"],
  ["bad", "good"],
  ["phishing", "ham"],
])("labels %s and %s are not guessed", async (spam, ham) => {
  const files = { "a.csv": csv([HEADER, ...relabelled(spam, ham)]) };
  await expect(pairs(files)).rejects.toThrow(/which values of "label" mean spam/);
  const meanings = { [spam]: "spam", [ham]: "ham" };
  expect(await pairs(files, { "a.csv": { meanings } })).toEqual(ROWS);
});

test("stray quotes on neighbouring lines part, and real multi-line cells stay whole", async () => {
  const lines = [
    '0,"So it begins',
    '1,a screen of 40"',
    '0,"Are you in\nno, not yet"',
    '1,"Win\n1,000 pounds"',
    '0,"Left open',
    '1,"Two\nlines"',
  ];
  expect(
    (await pairs({ "a.csv": ["label,text", ...lines].join("\n") })).map(([, text]) => text),
  ).toEqual([
    '"So it begins',
    'a screen of 40"',
    "Are you in\nno, not yet",
    "Win\n1,000 pounds",
    '"Left open',
    "Two\nlines",
  ]);
});

test.each([
  ["quotes rows of another table", 'Look,0\nsaid "so",1\nand more'],
  ["has a number and ends its line", "Flat,12,Mill Road\n"],
])("a cell that %s stays whole", async (_, text) => {
  const table = csv([
    ["text", "label"],
    [text, 1],
    ["See you soon", 0],
  ]);
  expect(await pairs({ "a.csv": table })).toEqual([
    ["spam", text],
    ["ham", "See you soon"],
  ]);
});

test.each([
  ["v1,v2,,,", (label, text) => [label, text, "", "", ""]],
  ["Category,Message", (label, text) => [label, text]],
  ["type,text", (label, text) => [label, text]],
  ["text,spam", (label, text) => [text, +(label === "spam")]],
  ["text,spam", (label, text) => [text, label]],
  ["Message ID,Subject,Message,Spam/Ham", (label, text, at) => [at, "", text, label]],
  [",label,text,label_num", (label, text, at) => [at, label, text, +(label === "spam")]],
])("the columns %s need no answer, under any title", async (header, row) => {
  const table = `${header}\r\n${csv(ROWS.map(([label, text], at) => row(label, text, at)))}`;
  for (const title of [
    "",
    "Our texts, sorted, by hand\n",
    "Our texts,,,\n,,,\n",
    "#saved today\n",
    "Saved,2020-01-02\n",
  ]) {
    const files = { "a.csv": title + table };
    expect(await pairs(files), title).toEqual(ROWS);
    expect((await planOf(files)).entries[0].table.header).toBe(title ? 1 : 0);
  }
});

test.each([
  [
    "a yes/no column of another name",
    [["starred", "text"], ...relabelled("yes", "no")],
    /values of "starred"/,
  ],
  ["1 beside the word spam", [HEADER, ...relabelled("spam", 1)], /values of "label"/],
  [
    "0 and 1 among unnamed columns",
    relabelled(1, 0).map((row, at) => [...row, at % 2]),
    /several columns/,
  ],
  [
    "text that spills into padding",
    ROWS.map(([label, text], at) => [label, text, at % 2 ? " and so on" : "", ""]),
    /"column 3"/,
  ],
  ["a list of files", ROWS.map(([label], at) => [label, `../mail/${at}.eml`]), /index of files/],
])("%s is asked about", async (_, rows, question) => {
  await expect(pairs({ "a.csv": csv(rows) })).rejects.toThrow(question);
});

test("a priority of Normal is not the label ham", async () => {
  const table = csv([["Body", "Priority"], ...ROWS.map(([, text]) => [text, "Normal"])]);
  expect(await pairs({ "Junk.csv": table })).toEqual(ROWS.map(([, text]) => ["spam", text]));
});

test("a table of 20,000 columns is read in seconds", { timeout: 10_000 }, async () => {
  const counts = Array.from({ length: 19_998 }, (_, at) => at);
  const rows = ROWS.map((row, n) => [...counts.map((at) => (at >> n) % 2), ...row]);
  const table = csv([[...counts.map((at) => `count ${at}`), ...HEADER], ...rows]);
  expect(await pairs({ "a.csv": table })).toEqual(ROWS);
});

test("a third class is asked about, and answers override what was found", async () => {
  await expect(pairs({ "a.csv": `${clean}\npromo,Half price today` })).rejects.toThrow(/not plain/);
  const table = csv([
    ["a", "b", "c", "d"],
    ...ROWS.map(([label, text]) => [
      +(label === "ham"),
      +(label === "spam"),
      text,
      "many more words than the real text ever has in it",
    ]),
  ]);
  await expect(pairs({ "a.csv": table })).rejects.toThrow(/several columns/);
  expect(
    await pairs(
      { "a.csv": table },
      { "a.csv": { label: 0, text: [2], meanings: { 0: "spam", 1: "ham" } } },
    ),
  ).toEqual(ROWS);
});

test.each([
  ["0.1,0.5,1\n0.2,0.3,0\n0.7,0.1,1\n", /no column holds message text/],
  ["<!DOCTYPE html><html><body>spam,ham</body></html>", /web page/],
  ["label,text\n", /empty/],
  [csv([["text"], ...ROWS.map(([, text]) => [text])]), /no column holds labels/],
  [gzipSync(clean).subarray(0, 60), /damaged/],
  [zipSync({ "a.csv": Buffer.from(clean) }).subarray(0, 90), /damaged/],
  [gzipSync(gzipSync(gzipSync(gzipSync(clean)))), /limit of three archives/],
])("unusable file %# is refused with the cause", async (contents, cause) => {
  await expect(pairs({ "a.csv": contents })).rejects.toThrow(cause);
});

test("a file past the limit is refused without being read", async () => {
  async function* chunks() {
    yield Buffer.from(clean.repeat(99));
    throw new Error("It read on.");
  }
  await expect(open([{ name: "a.csv", size: 6e8, chunks }])).rejects.toThrow(/limit of 500 MB/);
});

test("a zip that unpacks to too much is refused from its directory", async () => {
  const zip = Buffer.from(zipSync({ "a.csv": Buffer.from(clean), "b.csv": Buffer.from(clean) }));
  for (const entry of [zip.indexOf("PK\x01\x02"), zip.lastIndexOf("PK\x01\x02")])
    zip.writeUInt32LE(3e9, entry + 24);
  await expect(pairs({ "a.zip": zip })).rejects.toThrow(/limit of 4 GB unpacked/);
});

test("any table that we write reads back the same, apart from the formula escape", async () => {
  const unit = fc.constantFrom(
    "a",
    "word ",
    ",",
    ";",
    "\t",
    '"',
    "\n",
    "\r\n",
    "=",
    "-",
    "@",
    "\\",
    "é",
    "中",
    "😀",
    "|",
  );
  const text = fc.string({ unit }).map((start) => `${start}end`);
  const rows = fc.array(fc.tuple(fc.constantFrom("spam", "ham"), text), { maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(rows, async (some) => {
      const all = [...some, ["spam", "=1+1 is two"], ["ham", "see you"]];
      const escaped = all.map(([label, cell]) => [
        label,
        /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell,
      ]);
      expect(await pairs({ "a.csv": [...csvChunks([HEADER, ...all])].join("") })).toEqual(escaped);
    }),
    { numRuns: 400 },
  );
});

test.skipIf(!dataFolder)("published files give their known counts (needs SPAMLAB_DATA)", () => {
  const expected = JSON.parse(readFileSync(`${dataFolder}/forms/expected.json`, "utf8"));
  for (const [name, { options = [], refused, ...counts }] of Object.entries(expected)) {
    const { stdout, stderr } = spamlab(
      "evaluate",
      `${dataFolder}/forms/${name}`,
      "--json",
      ...options,
    );
    if (refused) expect(stderr).toContain(refused);
    else expect(JSON.parse(stdout).dataset, name).toEqual({ skipped: 0, ...counts });
  }
});

test("numbered columns do not hide a header", async () => {
  const numbered = (prefix) => Array.from({ length: 9 }, (_, at) => `${prefix}${at}`);
  const table = csv([
    [...HEADER, ...numbered("q")],
    ...ROWS.map((row) => [...row, ...numbered("x")]),
  ]);
  expect((await planOf({ "a.csv": table })).entries[0].table.header).toBe(0);
});
