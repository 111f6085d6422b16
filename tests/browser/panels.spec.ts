import { dirname } from "node:path";
import Papa from "papaparse";
import {
  count_words,
  Dataset,
  evaluate,
  load,
  spam_probability,
  word_probabilities,
} from "spamlab";
import { scratchFile, toCsv } from "../support/files.mjs";
import { python } from "../support/programs.mjs";
import {
  choose,
  copyReport,
  data,
  dataFile,
  downloadBy,
  expect,
  press,
  report,
  SPAM,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

const headline = (page) => page.locator(".headline").first();
const sentenceOf = ({ spamCaught, spamMissed, hamBlocked, hamPassed }) =>
  `It catches ${spamCaught} of ${spamCaught + spamMissed} spam, and blocks ${hamBlocked} of ${hamBlocked + hamPassed} good messages.`;
const confusionOf = async (options) =>
  (await evaluate(data.texts, data.labels, options)).report().confusion;

function trainingWordProbs() {
  const pairs = Array.from(new Dataset(data.texts, data.labels).split().train, (row) => [
    data.texts[row],
    data.labels[row] === "spam",
  ]);
  const spams = pairs.filter((pair) => pair[1]).length;
  const totals = [spams, pairs.length - spams];
  return { totals, wordProbs: word_probabilities(count_words(pairs), ...totals) };
}

test.beforeEach(({ page }) => trainOn(page));

test("how good it is: a sentence, explanations and cross-validation", async ({ page }) => {
  await expect(headline(page)).toHaveText(sentenceOf(await confusionOf()));
  await unfold(page, "What the figures mean");
  await expect(page.getByText("Of the real spam")).toBeVisible();
  await unfold(page, "Cross-validation");
  await press(page, "Run five folds");
  const { spamMissed, hamBlocked } = await confusionOf({ folds: 5 });
  const row = page.getByRole("table", { name: "Five folds" }).getByRole("row", { name: "tuned" });
  await expect(row.getByRole("cell")).toHaveText([/±/, `${spamMissed}`, `${hamBlocked}`]);
});

test("a cell lists its messages, the most confident first, with search and reasons", async ({
  page,
}) => {
  const items = page.getByRole("list", { name: "Messages in this cell" }).locator("> li");
  const evaluation = await evaluate(data.texts, data.labels);
  const passed = [...evaluation.rows.keys()]
    .filter((at) => evaluation.actual()[at] === "ham" && evaluation.predicted()[at] === "ham")
    .sort((a, b) => evaluation.probabilities[a] - evaluation.probabilities[b])
    .map((at) => data.texts[evaluation.rows[at]].slice(0, 60));
  await press(page, "good, let through");
  await expect(items.first()).toContainText(passed[0]);
  await press(page, "Next");
  await expect(items.first()).toContainText(passed[8]);
  await page.getByLabel("Search these").fill("no such text");
  await expect(page.getByText("None of them has that text.")).toBeVisible();
  await page.getByLabel("Search these").fill(passed[3].toUpperCase());
  await expect(items).toHaveCount(1);
  await items.getByRole("button").click();
  await expect(items.getByRole("list", { name: "Strongest clues" })).toBeVisible();
  await press(page, "Edit it or correct it");
  await expect(verdict(page)).toHaveText(/^Ham/);
});

test("the threshold moves the matrix and the report, and can be found for a share", async ({
  page,
}) => {
  const before = await report(page).textContent();
  await unfold(page, "Choose the trade-off");
  await expect(page.getByRole("img", { name: /Histogram|against/ })).toHaveCount(3);
  await page.getByRole("slider").fill("-6");
  const low = await confusionOf({ threshold: 1 / (1 + Math.exp(6)) });
  await expect(headline(page)).toHaveText(sentenceOf(low));
  await expect(page.getByRole("button", { name: "good, blocked" })).toHaveText(
    `${low.hamBlocked} good, blocked`,
  );
  await expect(report(page)).not.toHaveText(before);

  await page.getByLabel("Block at most").fill("30");
  await press(page, "Find the threshold");
  await expect(headline(page)).toHaveText(sentenceOf(await confusionOf({ maxBlocked: 0.3 })));
  await press(page, "Back to 50%");
  await expect(report(page)).toHaveText(before);
});

test("what it learned: strongest words, a search, and word_probs", async ({ page }) => {
  await unfold(page, "See what it learned");
  await expect(page.getByRole("list", { name: "Strongest spam words" })).toContainText("prize");
  await page.getByLabel("Find a word").fill("LUNCH");
  await expect(page.getByRole("region", { name: "Word counts" }).getByRole("rowheader")).toHaveText(
    ["lunch"],
  );
  await page.getByLabel("Find a word").fill("nonesuchword");
  await expect(page.getByText("No training message has that word.")).toBeVisible();
  const rows = Papa.parse(String(await downloadBy(page, "Download word_probs")).trim()).data.slice(
    1,
  );
  expect(rows.sort()).toEqual(
    trainingWordProbs()
      .wordProbs.map((triple) => triple.map(String))
      .sort(),
  );
});

test("the five functions are followed with real numbers", async ({ page }) => {
  await unfold(page, "Follow the five functions");
  await expect(page.locator(".sums")).toBeHidden();
  await type(page, "prize lunch nonesuchword");
  const { wordProbs, totals } = trainingWordProbs();
  const probability = spam_probability(wordProbs, "prize lunch nonesuchword", ...totals);
  await expect(page.locator(".sums strong")).toHaveText(probability.toPrecision(8));
  await expect(page.getByText(/bernoulli says \w+ \(.*textbook says/)).toBeVisible();
  const [logSpam, logHam] = (await page.locator(".sums").textContent())
    .match(/\d+\.\d{4}/g)
    .map((sum) => -sum);
  expect(1 / (1 + Math.exp(logHam - logSpam))).toBeCloseTo(probability, 3);
});

const coded = data.texts.map(
  (text, row) => `${row};"${text} é";${data.labels[row] === "spam" ? "Yes" : "no"}`,
);
for (const [model, file] of [
  ["bernoulli", dataFile],
  [
    "textbook",
    scratchFile(
      "it's odd.csv",
      Buffer.from(`Title\n\nid;sms;spam\n${coded.join("\n")}\njunk`, "latin1"),
    ),
  ],
  [
    "textbook",
    scratchFile("data.json", JSON.stringify(Papa.parse(toCsv(data), { header: true }).data)),
  ],
]) {
  test(`the Python script prints ${model}'s report for ${file.split("/").pop()}`, async ({
    page,
  }) => {
    await trainOn(page, file);
    await expect(page.getByRole("region", { name: "Data" })).toContainText(file.split("/").pop());
    await expect(page.getByRole("progressbar")).toBeHidden();
    await page.getByRole("radio", { name: model }).check();
    await unfold(page, "Settings");
    await page.getByLabel("Seed").fill("5");
    await page.getByLabel("Stratify").check();
    await unfold(page, "Follow the five functions");
    await expect(page.getByRole("region", { name: "Python script" })).toContainText(
      "random_state=5, stratify=y",
    );
    if (file.endsWith(".json"))
      scratchFile("messages.jsonl", await downloadBy(page, "Download messages.jsonl"));
    const script = scratchFile("check.py", await downloadBy(page, "Download check.py"));
    expect(python([script], "", dirname(script))).toBe((await copyReport(page)).text);
  });
}

test("it classifies a file, and saves and opens a model", async ({ page }) => {
  await page.getByLabel("Classify a file").setInputFiles(scratchFile("nothing.csv", ""));
  await expect(page.getByRole("alert")).toContainText("empty");
  await page
    .getByLabel("Classify a file")
    .setInputFiles(scratchFile("new.csv", `id,text\n1,${SPAM}\n2,=lunch tomorrow`));
  await expect(page.getByText("1 of 2 messages called spam")).toBeVisible();
  expect(String(await downloadBy(page, "Download the results"))).toMatch(
    /\n1,WIN.*,spam,0\.\d+\r\n2,'=lunch tomorrow,ham,/,
  );

  const file = await downloadBy(page, "Save the model");
  const saved = await load(file);
  expect(saved.info().spam + saved.info().ham).toBe(400);
  await choose(page, scratchFile("cut.spamlab", file.subarray(0, 99)));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(report(page)).toBeVisible();

  await choose(page, scratchFile("mine.spamlab", file));
  await expect(page.getByText("Trained earlier, on 400 messages")).toBeVisible();
  await type(page, "cash lunch");
  await expect(verdict(page)).toContainText(
    `${(100 * saved.classify("cash lunch").probability).toFixed(1)}%`,
  );
  await unfold(page, "See what it learned");
  await expect(page.getByText("This model lists no words")).toBeVisible();
});
