import { evaluate } from "spamlab";
import { expect, test } from "vitest";
import { scratchFile, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import { spamlab } from "../support/programs.mjs";

const data = generate(300);
const file = scratchFile("data.csv", toCsv(data));

test("standard output holds the report alone, and follows the options", async () => {
  const options = { model: "textbook", k: 2, testSize: 0.3, seed: 7, stratify: true };
  const expected = (await evaluate(data.texts, data.labels, options)).report(4);
  const flags = "--model textbook --k 2 --test-size 0.3 --seed 7 --stratify --digits 4".split(" ");
  expect(spamlab("evaluate", file, ...flags).stdout).toBe(`${expected.text}\n`);

  const spam = data.labels.filter((label) => label === "spam").length;
  expect(JSON.parse(spamlab("evaluate", file, ...flags, "--json").stdout)).toMatchObject({
    dataset: { spam, ham: 300 - spam, skipped: 0 },
    report: expected.values,
  });
});

test.each([
  [[scratchFile("empty.csv", "")], 1, /empty/],
  [
    [scratchFile("binary.csv", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1, 2, 0, 0]))],
    1,
    /binary/,
  ],
  [[scratchFile("one.csv", `label,text\n${"spam,win a prize\n".repeat(9)}`)], 1, /both classes/],
  [[scratchFile("two.csv", "label,text\nspam,win a prize\nham,see you soon\n")], 1, /too few/],
  [["missing.csv"], 1, /missing\.csv/],
  [[file, "--k", "0"], 2, /k must be/],
  [[file, "--k", "many"], 2, /Not a number/],
  [[file, "--test-size", "1.5"], 2, /test size/],
  [[file, "--colour"], 2, /unknown option/],
  [[], 2, /Give a path/],
])("bad call %# names its cause, with no stack trace", (args, code, cause) => {
  const { status, stdout, stderr } = spamlab("evaluate", ...args);
  expect({ status, stdout }).toEqual({ status: code, stdout: "" });
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});
