import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { SpamlabError, train } from "spamlab";
import { describe, expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { readLabelled, readMail, readMessages } from "../../dist/readers/index.js";
import { spamAssassinFiles } from "../../scripts/lib/spamassassin.mjs";
import { example, scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { mail, mailbox } from "../support/mail.mjs";
import { spamlab } from "../support/programs.mjs";

const file = (name, contents) => ({ name, bytes: Buffer.from(contents) });
const isTaken = (_, row) => row % 10 === 0;
const whole = example();
const texts = whole.texts.filter(isTaken).map((text) => text.replace(/\s+/g, " "));
const labels = whole.labels.filter(isTaken);
const csv = toCsv({ texts, labels });
const rows = (cells) => texts.map((text, row) => cells(text, labels[row], row));

test.each([
  ["a File", () => new File([csv], "a.csv")],
  ["a Blob", () => new Blob([csv])],
  ["bytes alone", () => Buffer.from(csv)],
  ["an ArrayBuffer", () => ({ name: "a.csv", bytes: new TextEncoder().encode(csv).buffer })],
  ["a list", () => new Set([file("data/a.csv", csv)])],
])("%s is a file", async (_, make) => {
  expect(await readLabelled(make())).toEqual({ messages: texts, labels, skipped: [] });
});

describe("real messages, in the forms that data sets are published in", () => {
  const table = (header, cells, config) => Papa.unparse([header, ...rows(cells)], config);
  const flag = (label) => Number(label === "spam");
  const plain = (text, label) => [label, text];
  test.each([
    ["tabs", () => rows((text, label) => `${label}\t${text}`).join("\n")],
    ["junk-last-row.csv", () => `${csv}\r\n"{""mode"":""full""",isActive:false}`, {}, 1],
    ["text-first.csv", () => table(["sms", "label"], (text, label) => [text, flag(label)])],
    ["index.csv", () => table(["", "v1", "v2"], (text, label, row) => [row, label, text])],
    ["semicolons.csv", () => table(["Group", "Message"], plain, { delimiter: ";" })],
    [
      "utf-16.txt",
      () => Buffer.from(`\uFEFF${table(["v1", "v2"], plain, { delimiter: "\t" })}`, "utf16le"),
    ],
    [
      "comments.csv",
      () =>
        table(["COMMENT_ID", "AUTHOR", "CONTENT", "CLASS"], (text, label, row) => [
          `z13${row.toString(36)}`,
          `user ${row}`,
          text,
          flag(label),
        ]),
    ],
    [
      "three-classes.csv",
      () =>
        table(["label", "text"], (text, label, row) => [
          flag(label) && row % 2 ? "scam" : label,
          text,
        ]),
      { spam: ["spam", "scam"] },
    ],
    ["a.xlsx", () => writeXlsx([["v1", "v2"], ...rows(plain)]).toBuffer()],
  ])("%s", async (name, make, options = {}, skips = 0) => {
    const read = await readLabelled(file(name, await make()), options);
    expect(read.labels).toEqual(labels);
    expect(read.messages).toEqual(texts);
    expect(read.skipped).toHaveLength(skips);
  });
});

describe("real mail, as mail programs keep it", () => {
  const real = spamAssassinFiles()
    .filter((_, at) => at % 100 === 0)
    .map(({ path, label }) => ({
      label,
      raw: readFileSync(path, "latin1").replace(/^From .*\n/, ""),
    }));
  const of = (label) => real.filter((one) => one.label === label).map(({ raw }) => raw);
  const bytes = (text) => Buffer.from(text, "latin1");
  const each = (place, wrap = (raw) => raw) =>
    real.map(({ label, raw }, at) => file(place(label === "spam", at), bytes(wrap(raw))));
  const box = (name, mails) => file(name, bytes(mailbox(...mails)));
  const zipped = (files) =>
    file("a.zip", zipSync(Object.fromEntries(files.map((one) => [one.name, one.bytes]))));
  const maildir = (junk) =>
    each((isSpam, at) => `ann/${isSpam ? `${junk}/` : ""}cur/${at}.host:2,S`);
  const expunged = of("spam").map((raw) => `X-Mozilla-Status: 0009\n${raw}`);
  const labelled = real.map(
    ({ label, raw }) => `X-Gmail-Labels: ${label === "spam" ? "Spam" : "Inbox"}\n${raw}`,
  );
  const halves = [of("ham").slice(0, 9), of("ham").slice(9)].map((half) =>
    gzipSync(bytes(mailbox(...half))),
  );

  test.each([
    [
      "folders",
      () => [
        ...each((isSpam, at) => `${isSpam ? "spam" : "ham"}/${at}.eml`),
        file("ham/.DS_Store", "\0\0\0\x01Bud1"),
      ],
    ],
    ["Thunderbird", () => [box("Inbox", [...of("ham"), ...expunged]), box("Junk", of("spam"))]],
    [
      "Apple Mail",
      () =>
        each(
          (isSpam, at) => `${isSpam ? "Junk" : "INBOX"}.mbox/Messages/${at}.emlx`,
          (raw) => `${raw.length}\n${raw}<plist></plist>`,
        ),
    ],
    ["Takeout", () => box("All mail Including Spam and Trash.mbox", labelled)],
    ["a zipped Maildir", () => zipped(maildir(".Junk"))],
    [
      "joined gzip files",
      () => [file("ham.mbox.gz", Buffer.concat(halves)), box("spam.mbox", of("spam"))],
    ],
  ])("%s", async (_, make) => {
    const read = await readLabelled(make());
    const expected = [];
    for (const { label, raw } of real)
      expected.push(`${label} ${(await readMail(bytes(raw))).text}`);
    const found = read.messages.map(({ text }, at) => `${read.labels[at]} ${text}`);
    expect(found.sort()).toEqual(expected.sort());
  });

  test("a folder of unknown meaning is asked about", async () => {
    await expect(readLabelled(maildir(".Quarantäne2"))).rejects.toThrow(
      /Quarantäne2.*\{ spam: "NAME" \}/s,
    );
  });

  test("a model from the readers is the command's, and Node's decoder is put back", async () => {
    const decoder = TextDecoder;
    const quoted = mail("Hi", "\x93\x80 500\x94", "Content-Type: text/plain; charset=windows-1252");
    const files = [box("ham.mbox", of("ham")), box("spam.mbox", [quoted, ...of("spam")])];
    const [{ messages, labels }, one] = await Promise.all([
      readLabelled(files),
      readMail(bytes(quoted)),
    ]);
    expect(one.text).toBe("Hi\n“€ 500”");
    expect(TextDecoder).toBe(decoder);
    const paths = files.map(({ name, bytes }) => scratchFile(name, bytes));
    spamlab("train", ...paths, "-o", scratchPath("m.spamlab"));
    const ours = Buffer.from((await train(messages, labels)).save());
    expect(ours.equals(readFileSync(scratchPath("m.spamlab")))).toBe(true);
  });

  test("a cell that looks like an e-mail does not stop a model of mail", async () => {
    const read = await readLabelled([box("ham.mbox", of("ham")), box("spam.mbox", of("spam"))]);
    const model = await train(read.messages, read.labels);
    const table = file(
      "a.csv",
      toCsv({ texts: [mail("Hi", "there"), ...texts], labels: ["ham", ...labels] }),
    );
    const more = await readLabelled(table);
    expect(model.predict(await readMessages(table))).toEqual(
      model.test(more.messages, more.labels).predicted(),
    );
  });
});

test("one e-mail reads the same as a string, bytes, a Blob or a mailbox of one", async () => {
  const raw = mail("Grüße", "<p>Win <b>€5</b></p>", "Content-Type: text/html; charset=utf-8");
  const expected = await readMail(raw);
  expect(expected.text).toBe("Grüße\nWin €5");
  for (const form of [Buffer.from(raw), new Blob([raw]), mailbox(raw), Buffer.from(mailbox(raw))])
    expect(await readMail(form)).toEqual(expected);
});

test("messages need no labels, and keep their rows", async () => {
  const table = file("new.csv", "id,text\n1,Win a prize now\n2,\n3,See you at lunch\n");
  expect(await readMessages(table)).toEqual(["Win a prize now", "", "See you at lunch"]);
});

const coded = file(
  "a.csv",
  toCsv({ texts, labels: labels.map((label) => (label === "spam" ? "x" : "y")) }),
);
const numbers = file("a.csv", `a,b,label\n${"0.5,12,1\n0.25,3,0\n".repeat(20)}`);
const two = mailbox(mail("a", "b"), mail("c", "d"));

test("the option that an error names answers it", async () => {
  await expect(readLabelled(coded)).rejects.toThrow(/a\.csv.*"x".*\{ spam: "NAME" \}/s);
  expect((await readLabelled(coded, { spam: "x" })).labels).toEqual(labels);
});

test.each([
  [() => readLabelled(numbers), /no column holds message text.*\{ text: "COLUMN" \}/s, "input"],
  [() => readMessages(numbers), /no column holds message text/, "input"],
  [() => readLabelled(coded, { label: "kind" }), /no column "kind"/, "input"],
  [() => readLabelled(coded, { lable: "kind" }), /"lable".*text, label, spam/, "setting"],
  [() => readMessages(coded, { text: 2 }), /text must be a string/, "setting"],
  [() => readLabelled("spam.csv"), /\{ name, bytes \}/, "input"],
  [() => readLabelled(undefined), /\{ name, bytes \}/, "input"],
  [() => readLabelled([]), /no labelled messages/, "input"],
  [() => readMail("Win a prize"), /not a raw e-mail/, "input"],
  [() => readMail(new Uint8Array()), /not a raw e-mail/, "input"],
  [() => readMail(null), /a string, bytes or a Blob/, "input"],
  [() => readMail(Buffer.from(two)), /several e-mails/, "input"],
  [() => readMail(two), /several e-mails/, "input"],
])("%s is refused", async (call, cause, kind) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SpamlabError);
  expect(error).toMatchObject({ kind, message: expect.stringMatching(cause) });
});
