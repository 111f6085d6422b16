import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dataFolder, scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { mail, mailbox } from "../support/mail.mjs";
import { generate } from "../support/messages.mjs";
import { spamlab } from "../support/programs.mjs";

const { texts } = generate(30);
const table = (name, spam, ham) =>
  scratchFile(name, toCsv({ texts, labels: texts.map((_, row) => (row % 3 ? ham : spam)) }));
const folder = (name, count) =>
  texts.slice(0, count).map((text, row) => scratchFile(`${name}/${row}.eml`, mail("Hi", text)));

/** The counts, or the error. */
function outcome(...args) {
  const { status, stdout, stderr } = spamlab("evaluate", ...args, "--json", "--model", "bernoulli");
  return status === 0 ? Object.values(JSON.parse(stdout).dataset) : `${status} ${stderr}`;
}

test("an option answers the table that asked, and leaves the others alone", () => {
  const [words, flags] = [table("words.csv", "spam", "ham"), table("flags.csv", 1, 0)];
  const coded = table("coded.csv", 0, 2);
  expect(outcome(words, coded)).toMatch(/^1 .*coded\.csv.*"2" \(20 rows\).*--spam/s);
  expect(outcome(words, flags, coded, "--spam", "0")).toEqual([30, 60, 0]);
  expect(outcome(flags, "--spam", "0")).toEqual([20, 10, 0]);
  expect(
    outcome(coded, table("b.csv", 2, 0), "--spam", "coded.csv:0", "--spam", "b.csv:2"),
  ).toEqual([20, 40, 0]);
  expect(outcome(coded, "--spam", "typo")).toMatch(/^1 .*"typo".*labels are "0", "2"/);
  expect(outcome(words, "--label", "typo")).toMatch(/^1 .*"typo".*columns are "label", "text"/);
});

test("folders are named one by one, unless just one can be the ham", () => {
  for (const name of ["bad", "good"]) folder(`box/${name}`, 8);
  expect(outcome(scratchPath("box"), "--spam", "bad")).toEqual([8, 8, 0]);
  folder("box/Poubelle", 3);
  expect(outcome(scratchPath("box"), "--spam", "bad")).toMatch(/^1 .*Poubelle.*--skip/s);
  const options = ["--spam", "bad", "--ham", "good", "--skip", "poubelle"];
  expect(outcome(scratchPath("box"), ...options)).toEqual([8, 8, 3]);
});

test("folders above a path say nothing, unless they sort the paths", () => {
  const box = (name) => scratchFile(name, mailbox(...texts.map((text) => mail("Hi", text))));
  expect(outcome(box("spam/2026.mbox"), box("spam/ham.mbox"))).toMatch(/^1 .*2026\.mbox: its name/);
  const [spam, ham] = [folder("sorted/spam", 9), folder("sorted/ham", 7)];
  expect(outcome(...spam, ...ham, ham[0])).toEqual([9, 7, 0]);
});

test("skips come first when a class is missing", () => {
  const file = scratchFile("lost.csv", `label,text\n${"ham,see you\nspam,\n".repeat(9)}`);
  expect(outcome(file)).toMatch(/^1 spamlab: Skipped in .*9 rows, no text.*both classes/);
});

test.skipIf(!dataFolder)("awkward files are read right or asked about (needs SPAMLAB_DATA)", () => {
  const cases = JSON.parse(readFileSync(`${dataFolder}/cases/expected.json`, "utf8"));
  for (const [name, { spam, ham, options = [], refused, or_names }] of Object.entries(cases)) {
    const found = outcome(`${dataFolder}/cases/${name}`, ...options);
    if (Array.isArray(found)) expect(found.slice(0, 2), name).toEqual([spam, ham]);
    else expect(found, name).toContain(or_names ?? (refused ? "1 spamlab" : "no refusal"));
  }
});
