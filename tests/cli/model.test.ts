import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { train } from "spamlab";
import { expect, test } from "vitest";
import { scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import { spamlab } from "../support/programs.mjs";

const data = generate(300);
const file = scratchFile("data.csv", toCsv(data));
const modelFile = scratchPath("filter.spamlab");
spamlab("train", file, "-o", modelFile);

test("train and classify give what the API gives", async () => {
  const { verdict, probability } = (await train(data.texts, data.labels)).classify(data.texts[0]);
  expect(spamlab("classify", "--load", modelFile, data.texts[0]).stdout).toBe(
    `${verdict} ${probability}\n`,
  );
  const reasons = JSON.parse(
    spamlab("classify", "--load", modelFile, "--json", data.texts[0]).stdout,
  );
  expect(reasons.pieces.reduce((sum, piece) => sum + piece.share, reasons.base)).toBeCloseTo(
    reasons.logOdds,
    9,
  );
});

test("a cut file is refused by name", () => {
  const cut = scratchFile("cut.spamlab", readFileSync(modelFile).subarray(0, 999));
  expect(spamlab("classify", "--load", cut, "hi")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cut\.spamlab: The model file is cut short/),
  });
});

test("--folds tests every message, and notes the spread", () => {
  const { stdout, stderr } = spamlab("evaluate", file, "--folds", 3);
  expect(stdout).toMatch(/accuracy +[\d.]+ +300\n/);
  expect(stderr).toMatch(/Accuracy over 3 folds: 0\.\d+ ± 0\.\d+/);
});

test("--test holds out a file, and copies get a report of their own", () => {
  const fresh = generate(40, { seed: 5, words: 60 });
  const held = {
    texts: [...fresh.texts, ...data.texts.slice(0, 7)],
    labels: [...fresh.labels, ...data.labels.slice(0, 7)],
  };
  const { stdout, stderr } = spamlab(
    "evaluate",
    file,
    "--test",
    scratchFile("held.csv", toCsv(held)),
  );
  expect(stdout).toMatch(/accuracy +[\d.]+ +47\n/);
  expect(stderr).toMatch(/7 of the 47 test messages have a copy.*accuracy +[\d.]+ +40\n/s);
});

test("--file keeps every row in order, with text as text and numbers as numbers", () => {
  const input = scratchFile(
    "new.csv",
    'id,score,message\n1,-5,"=SUM(A1)\nwin"\n2,0.5,\n3,-1.5,-7\n4,0,see you at home\n',
  );
  const rows = Papa.parse(
    spamlab("classify", "--load", modelFile, "--file", input).stdout.trim(),
  ).data;
  const verdict = [expect.stringMatching(/^(spam|ham)$/), expect.stringMatching(/^\d/)];
  expect(rows).toEqual([
    ["id", "score", "message", "prediction", "probability"],
    ["1", "-5", "'=SUM(A1)\nwin", ...verdict],
    ["2", "0.5", "", "", ""],
    ["3", "-1.5", "'-7", ...verdict],
    ["4", "0", "see you at home", ...verdict],
  ]);
});

test("--file reads plain text as one message per line", () => {
  const input = scratchFile("new.txt", "Hello, you\nWin, now\n");
  const rows = Papa.parse(
    spamlab("classify", "--load", modelFile, "--file", input).stdout.trim(),
  ).data;
  expect(rows.map((row) => row[0])).toEqual(["text", "Hello, you", "Win, now"]);
});

test("a file's control characters never reach the terminal", () => {
  const rows = ["a", "b", "c"].flatMap((label) =>
    Array(3).fill(
      `${label},red \x1b[31m\x9b and a good many more words than that, to be plainly text`,
    ),
  );
  const { status, stderr } = spamlab(
    "evaluate",
    scratchFile("odd.csv", `label,text\n${rows.join("\n")}`),
  );
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("--spam") });
  expect(stderr.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});
