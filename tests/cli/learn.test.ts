import { execFile, spawnSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { promisify } from "node:util";
import Papa from "papaparse";
import { load, train } from "spamlab";
import { expect, test } from "vitest";
import { scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { mail } from "../support/mail.mjs";
import { generate, ofClass } from "../support/messages.mjs";
import { command, spamlab } from "../support/programs.mjs";

const [first, second, held] = [1, 2, 3].map((seed) => generate(1000, { seed }));
const secondFile = scratchFile("second.csv", toCsv(second));
const heldFile = scratchFile("held.csv", toCsv(held));
const base = await train(first.texts, first.labels, { threshold: 0.6 });
const saved = (name, model = base) => scratchFile(name, model.save());
const isUntouched = (path) => readFileSync(path).equals(base.save());

const tested = (model, ...args) =>
  JSON.parse(spamlab("evaluate", "--load", model, "--json", ...args).stdout);

async function added(path) {
  const { spam, ham } = (await load(readFileSync(path))).info();
  return { spam: spam - base.info().spam, ham: ham - base.info().ham };
}

test("evaluate --load reports on every message, at the saved threshold or the one given", () => {
  const [model, out] = [saved("test.spamlab"), scratchPath("predictions.csv")];
  const { stdout } = spamlab(
    "evaluate",
    "--load",
    model,
    heldFile,
    "--digits",
    4,
    "--predictions",
    out,
  );
  const predicted = base.predict(held.texts);
  const right = predicted.filter((label, row) => label === held.labels[row]).length;
  expect(stdout).toMatch(new RegExp(`accuracy +${(right / 1000).toFixed(4)} +1000\n`));
  const rows = Papa.parse(readFileSync(out, "utf8").trim(), { header: true }).data;
  expect(rows.map((row) => row.y_pred)).toEqual(predicted);
  expect(tested(model, heldFile).thresholds).toEqual([0.6]);
  expect(tested(model, heldFile, "--threshold", 1).report.spam.recall).toBe(0);
  expect(isUntouched(model)).toBe(true);
});

test.each([
  "--model tuned",
  "--k 1",
  "--unseen-words skip",
  "--max-blocked 1%",
  "--unsure 0.1,0.9",
  "--test-size 0.2",
  "--seed 1",
  "--stratify",
  "--folds 3",
  "--test more.csv",
])("evaluate --load with %s is a bad call", (option) => {
  expect(spamlab("evaluate", "--load", "m", heldFile, ...option.split(" "))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot be used with"),
  });
});

test.each(["tuned", "textbook", "bernoulli"])(
  "%s, taught the other half, is about as good as if trained on all",
  async (model) => {
    const half = await train(first.texts, first.labels, { model });
    const all = await train(
      [...first.texts, ...second.texts],
      [...first.labels, ...second.labels],
      { model },
    );
    const path = saved(`${model}.spamlab`, half);
    expect(spamlab("learn", "--load", path, secondFile)).toMatchObject({
      status: 0,
      stdout: "",
      stderr: expect.stringMatching(/Taught .* 1,000 messages.*counted 2,000 messages/),
    });
    const area = (one) => one.test(held.texts, held.labels).curves().rocArea;
    const { rocArea } = tested(path, heldFile);
    expect(rocArea).toBeGreaterThan(area(half));
    expect(rocArea).toBeGreaterThan(area(all) - 0.01);
  },
);

test("taught a new language, it learns it and keeps the old", async () => {
  const [taught, unseen] = [4, 5].map((seed) => generate(1000, { seed, script: "cyrillic" }));
  const [path, file] = [saved("language.spamlab"), scratchFile("unseen.csv", toCsv(unseen))];
  const unfamiliar = () => {
    const { stderr } = spamlab("classify", "--load", path, "--file", file);
    return Number(
      /Unlike the training.*: ([\d,]+) of 1,000 rows/.exec(stderr)?.[1].replace(",", "") ?? 0,
    );
  };
  const f1 = (model, { texts, labels }) =>
    model.test(texts, labels).report().values.spam["f1-score"];
  expect(unfamiliar()).toBe(unseen.texts.filter((text) => base.classify(text).unfamiliar).length);
  expect(unfamiliar()).toBeGreaterThan(500);
  spamlab("learn", "--load", path, scratchFile("taught.csv", toCsv(taught)));
  const model = await load(readFileSync(path));
  const native = await train(taught.texts, taught.labels, { threshold: 0.6 });
  expect(unfamiliar()).toBeLessThan(50);
  expect(f1(model, unseen)).toBeGreaterThan(f1(base, unseen) + 0.2);
  expect(f1(model, unseen)).toBeGreaterThan(f1(native, unseen) - 0.05);
  expect(f1(model, held)).toBeGreaterThan(f1(base, held) - 0.05);
});

test("one class is enough: a table, a folder, single e-mails or a piped one", async () => {
  const texts = ofClass(second, "spam").slice(0, 20);
  const table = scratchFile("reported.csv", toCsv({ texts, labels: texts.map(() => "spam") }));
  const [a, b] = ["a", "b"].map((name) => scratchFile(`caught/${name}.eml`, mail(name, texts[0])));
  for (const [args, spam, ham] of [
    [[table], 20, 0],
    [[scratchPath("caught"), "--spam", "caught"], 2, 0],
    [[a, "--spam", a], 1, 0],
    [["--spam", a, "--ham", b], 1, 1],
    [["--ham", "-"], 0, 1],
  ]) {
    const path = saved("one.spamlab");
    const call = [command, "learn", "--load", path, ...args];
    spawnSync(process.execPath, call, { input: readFileSync(a) });
    expect(await added(path), args.join(" ")).toEqual({ spam, ham });
  }
  const path = saved("one.spamlab");
  expect(tested(path, table).dataset).toMatchObject({ spam: 20, ham: 0 });
  expect(spamlab("learn", "--load", path, a)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--spam"),
  });
  expect(spamlab("learn", "--load", path).status).toBe(2);
  expect(isUntouched(path)).toBe(true);
});

test("the file keeps its mode and threshold, and a link stays a link", async () => {
  const [path, link] = [saved("kept/real.spamlab"), scratchPath("link.spamlab")];
  chmodSync(path, 0o662);
  symlinkSync(path, link);
  spamlab("learn", "--load", link, secondFile);
  expect([lstatSync(link).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o662]);
  expect((await load(readFileSync(path))).info().threshold).toBe(0.6);
  expect((await added(path)).spam).toBe(ofClass(second, "spam").length);
});

test("a failure leaves the file whole, and nothing beside it", () => {
  const path = saved("failed/filter.spamlab");
  const call = [process.execPath, command, "learn", "--load", path, secondFile];
  expect(
    spawnSync("sh", ["-c", 'ulimit -f 4; exec "$@"', "sh", ...call], { encoding: "utf8" }),
  ).toMatchObject({ status: 1, stderr: expect.stringContaining("Cannot write") });
  expect(readdirSync(scratchPath("failed"))).toEqual(["filter.spamlab"]);

  utimesSync(scratchFile("failed/filter.spamlab.lock", ""), 0, 0);
  expect(spamlab("learn", "--load", path, secondFile)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("filter.spamlab.lock is in the way"),
  });
  expect(isUntouched(path)).toBe(true);
});

test("runs at the same time all count", async () => {
  const path = saved("busy/filter.spamlab");
  const run = () =>
    promisify(execFile)(process.execPath, [command, "learn", "--load", path, secondFile]);
  await Promise.all([run(), run(), run(), run()]);
  const { spam, ham } = await added(path);
  expect(spam + ham).toBe(4000);
  expect(readdirSync(scratchPath("busy"))).toEqual(["filter.spamlab"]);
});
