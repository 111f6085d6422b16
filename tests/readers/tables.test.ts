import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import fc from "fast-check";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { csvChunks } from "../../dist/readers/csv-export.js";
import { readLabelled } from "../../dist/readers/labelled.js";
import { dataFolder } from "../support/files.mjs";
import { spamlab } from "../support/programs.mjs";
import { pairs, ROWS, read } from "./support.ts";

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
  const { skips, counts } = await read({
    "a.csv": `${clean}\n\nlabel,text\n,no label here\nspam,\n{"end":1,oops}`,
  });
  expect(counts).toEqual({ spam: 2, ham: 4, skipped: 4 });
  expect(skips.map(({ where, reason }) => `${where}: ${reason}`)).toEqual([
    "a.csv, row 9: it repeats the header",
    "a.csv, row 10: it has no label",
    "a.csv, row 11: it has no text",
    'a.csv, row 12: "{\\"end\\":1" is not a label',
  ]);
});

test.each([
  ["\t", 'and ends here"'],
  ["\t", "and never ends"],
  [",", 'and "another" one'],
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
  await expect(read(files)).rejects.toThrow(new RegExp(`"${spam}" \\(2 rows\\), such as: "WIN`));
  expect(await pairs(files, { spam: [spam.toUpperCase()] })).toEqual(ROWS);
  await expect(read(files, { spam: ["typo"] })).rejects.toThrow(/No row has the label "typo"/);
});

test("a third class is asked about, and options override what was found", async () => {
  await expect(read({ "a.csv": `${clean}\npromo,Half price today` })).rejects.toThrow(/not plain/);
  const table = csv([
    ["a", "b", "c", "d"],
    ...ROWS.map(([label, text]) => [
      +(label === "ham"),
      +(label === "spam"),
      text,
      "many more words than the real text ever has in it",
    ]),
  ]);
  await expect(read({ "a.csv": table })).rejects.toThrow(/several columns/);
  expect(await pairs({ "a.csv": table }, { label: "a", text: ["3"], spam: ["0"] })).toEqual(ROWS);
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
  await expect(read({ "spam.csv": contents })).rejects.toThrow(cause);
});

test("a file past the limit is refused without being read", async () => {
  async function* chunks() {
    yield Buffer.from(clean.repeat(99));
    throw new Error("It read on.");
  }
  await expect(readLabelled([{ name: "a.csv", size: 6e8, chunks }])).rejects.toThrow(
    /limit of 500 MB/,
  );
});

test("a zip that unpacks to too much is refused from its directory", async () => {
  const zip = Buffer.from(zipSync({ "a.csv": Buffer.from(clean), "b.csv": Buffer.from(clean) }));
  for (const entry of [zip.indexOf("PK\x01\x02"), zip.lastIndexOf("PK\x01\x02")])
    zip.writeUInt32LE(3e9, entry + 24);
  await expect(read({ "a.zip": zip })).rejects.toThrow(/limit of 4 GB unpacked/);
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
