import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { train } from "spamlab";
import { ready } from "spamlab/ready";
import { expect, test } from "vitest";
import { readyMessages } from "../../scripts/lib/ready.mjs";
import { root, scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { mail, mailbox } from "../support/mail.mjs";
import { command } from "../support/programs.mjs";

const base = await ready();
const all = readyMessages();
const step = Math.floor(all.texts.length / 120);
const [texts, labels] = [all.texts, all.labels].map((list) =>
  list.filter((_, row) => row % step === 0),
);
scratchFile("work/data.csv", toCsv({ texts, labels }));
scratchFile(
  "work/backwards.csv",
  toCsv({ texts, labels: labels.map((label) => Number(label === "ham")) }),
);
const NOTE = /English.*model-written and model-labelled/;

const run = (line, { input, main = command, cwd = scratchPath("work") } = {}) =>
  spawnSync(process.execPath, [main, ...line.split(" ")], { input, cwd, encoding: "utf8" });
const written = (name) => readFileSync(scratchPath(`work/${name}`));

test("with no model, classify uses the ready-made filter, and says what it is", () => {
  const { verdict, probability } = base.classify("tomorrow");
  const judged = {
    status: 0,
    stdout: `${verdict} ${probability}\n`,
    stderr: expect.stringMatching(NOTE),
  };
  expect(run("classify tomorrow")).toMatchObject(judged);
  expect(run("classify -", { input: "tomorrow\n" })).toMatchObject(judged);
  const stdout = expect.stringContaining(`,${probability}\r\n`);
  expect(run("classify --file -", { input: "tomorrow\n" })).toMatchObject({ ...judged, stdout });
  expect(run("classify --help").stdout).toMatch(NOTE);
});

test("evaluate tests it, or builds on it", () => {
  expect(run("evaluate --load ready data.csv")).toMatchObject({
    stdout: `${base.test(texts, labels).report().text}\n`,
    stderr: expect.stringMatching(NOTE),
  });
  const accuracy = (more) =>
    JSON.parse(run(`evaluate data.csv --json --test-size 0.8${more}`).stdout).report.accuracy;
  expect(accuracy(" --base ready")).toBeGreaterThan(accuracy(""));
});

test("train builds on it or on a file, as the API does", async () => {
  const file = (await train(texts, labels, { base })).save();
  scratchFile("work/base.spamlab", base.save());
  for (const name of ["base.spamlab", "ready"]) {
    expect(run(`train data.csv --base ${name} -o based.spamlab`).status).toBe(0);
    expect(written("based.spamlab").equals(file)).toBe(true);
  }
  for (const [line, status, says] of [
    ["train data.csv --base base.spamlab -o base.spamlab", 2, /Will not replace/],
    ["train data.csv --base based.spamlab -o x", 2, /no base of its own/],
    ["train data.csv --base missing -o based.spamlab", 1, /read missing/],
    ["evaluate data.csv --base ready --model bernoulli", 2, /only with --model tuned/],
    ["evaluate data.csv --base ready --load ready", 2, /cannot be used with/],
    ["learn data.csv --load ready", 2, /train --base ready/],
  ])
    expect(run(line), line).toMatchObject({ status, stderr: expect.stringMatching(says) });
});

test("a model file that is called ready comes first", async () => {
  const own = await train(texts, labels, { model: "bernoulli" });
  scratchFile("own/ready", own.save());
  const { stdout, stderr } = run("classify --load ready tomorrow", { cwd: scratchPath("own") });
  expect([stdout, stderr]).toEqual([
    expect.stringContaining(` ${own.probabilities(["tomorrow"])}`),
    "",
  ]);
});

test("other commands work without its file", () => {
  for (const name of ["package.json", "dist/cli", "dist/core", "dist/engine"])
    cpSync(join(root, name), scratchPath(`bare/${name}`), { recursive: true });
  symlinkSync(join(root, "node_modules"), scratchPath("bare/node_modules"));
  rmSync(scratchPath("bare/dist/core/ready.spamlab"));
  const main = scratchPath("bare/dist/cli/main.js");
  const lines = [
    "train data.csv -o plain",
    "evaluate data.csv",
    "classify --load plain hi",
    "classify hi",
  ];
  expect(lines.map((line) => run(line, { main }).status)).toEqual([0, 0, 0, 1]);
});

test("a backwards table is a question, which --spam answers", () => {
  expect(run("train backwards.csv -o mended")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/backwards.csv: "label" may be backwards.*--spam/s),
  });
  expect(run("evaluate data.csv --test backwards.csv").stderr).toContain(
    "--spam backwards.csv:VALUE",
  );
  run("train backwards.csv --spam 0 -o mended");
  run("train data.csv -o right");
  expect(written("mended").equals(written("right"))).toBe(true);
});

test("one e-mail is called an e-mail, by its own name", () => {
  for (const name of ["x", "y"]) scratchFile(`work/${name}.eml`, mail("Hi", name));
  const said = (line, input) => run(`evaluate --load ready ${line}`, { input }).stderr;
  expect(said("x.eml")).toMatch(/spamlab: x.eml: its name does not say/);
  expect(said("x.eml y.eml")).toContain("(x.eml, y.eml)");
  expect(said("--spam x.eml --ham y.eml")).toMatch(/^x.eml: e-mail.*\ny.eml: e-mail/m);
  for (const input of [mail("Hi", "x"), mailbox(mail("Hi", "x"))])
    expect(said("--spam -", input)).toMatch(/^standard input: e-mail/m);
  expect(said("--spam -", mailbox(mail("a", "b"), mail("c", "d")))).toContain(": mailbox");
});
