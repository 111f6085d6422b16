import Papa from "papaparse";
import { train } from "spamlab";
import { expect, test } from "vitest";
import { scratchFile } from "../support/files.mjs";
import { mail } from "../support/mail.mjs";
import { generate } from "../support/messages.mjs";
import { spamlab } from "../support/programs.mjs";

const SPAM = "WIN a cash prize now";
const HAM = "see you at lunch tomorrow";
const FOREIGN = "Привет, увидимся завтра на обеде";

const { texts, labels } = generate(400);
const model = await train(
  texts.map((text, row) => (row % 2 ? text : `${text} ${labels[row] === "spam" ? SPAM : HAM}`)),
  labels,
);
model.learn("lunch prize", "ham");
const file = scratchFile("filter.spamlab", model.save());
const classify = (...args) => spamlab("classify", "--load", file, ...args).stdout;

test("an unfamiliar message is said to be so, with no probability and no clues", () => {
  expect(classify("--explain", FOREIGN)).toMatch(
    /^unsure 0\.\d+ \(unlike the training messages\)\n$/,
  );
  expect(JSON.parse(classify("--json", FOREIGN))).toMatchObject({ unfamiliar: true });
});

test("--file keeps its columns for an unfamiliar message", () => {
  expect(
    Papa.parse(classify("--file", scratchFile("new.txt", `${FOREIGN}\n`)).trim()).data,
  ).toEqual([
    ["text", "prediction", "probability"],
    [FOREIGN, "ham", String(model.probabilities([FOREIGN])[0])],
  ]);
});

test("a correction is named as one", () => {
  expect(classify("lunch prize")).toMatch(/^ham [\d.e-]+ \(you corrected this message\)\n$/);
});

test("--explain quotes the passage that decided, as plain text on one line", () => {
  const padded = `${`${HAM}\n`.repeat(1000)}${SPAM}\x1b\n${`${SPAM}\n`.repeat(40)}`;
  const { passage, pieces, base, logOdds } = JSON.parse(classify("--json", padded));
  expect(pieces.reduce((sum, { share }) => sum + share, base)).toBeCloseTo(logOdds, 9);
  const lines = classify("--explain", padded).trimEnd().split("\n");
  expect(passage.start).toBeGreaterThan(25_000);
  const place = (passage.start + 1).toLocaleString("en");
  expect(lines.at(-1)).toMatch(
    new RegExp(`^This passage decided, at character ${place}: .*${SPAM}\uFFFD ${SPAM}.*…$`),
  );
  expect(classify("--explain", SPAM)).not.toContain("passage");
});

test("--explain says when another part of the mail decided", () => {
  const parts = `--b\nContent-Type: text/plain\n\n${SPAM}\n--b\nContent-Type: text/html\n\n<p>${HAM}</p>\n--b--`;
  const raw = mail("lunch", parts, 'Content-Type: multipart/alternative; boundary="b"');
  expect(classify("--explain", raw)).toMatch(
    new RegExp(`^spam .*This passage decided, in another part of the e-mail.*${SPAM}`, "s"),
  );
});
