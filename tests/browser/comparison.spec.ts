import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Dataset } from "spamlab";
import { root, scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import { python } from "../support/programs.mjs";
import {
  choose,
  downloadBy,
  expect,
  ownFilters,
  data as plain,
  press,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

// Each departure needs a message that shows it.
const data = { labels: plain.labels, texts: [...plain.texts] };
const odd = ["nan null", "true 007 007", "Don't  café_au lait", "[a] “b”", '{x}, "y"\n=z'];
for (let row = 0; row < 100; row++) data.texts[row] += ` ${odd[row % odd.length]}`;
const [wordless, long] = new Dataset(data.texts, data.labels).split().test.subarray(30);
data.texts[wordless] = ":)";
data.texts[long] = generate(60, { seed: 3 }).texts.join(" ");
const dataFile = scratchFile("course/messages.csv", toCsv(data));

const region = (page) => page.getByRole("region", { name: "Comparison" });

async function compare(page, file) {
  await page.getByLabel("Your results").setInputFiles(file);
  await expect(region(page).getByRole("heading")).toHaveText(file.split("/").pop());
  await region(page).getByText("Comparing…").waitFor({ state: "hidden" });
  return region(page).textContent();
}

test("each departure, written in Python, is named", async ({ page }) => {
  test.slow();
  const folder = dirname(dataFile);
  const script = join(root, "tests", "browser", "students.py");
  const expected = JSON.parse(python([script, dataFile], "", folder));
  await trainOn(page, dataFile);
  await unfold(page, "Follow the five functions");
  for (const [name, says] of Object.entries(expected)) {
    const said = await compare(page, join(folder, name));
    expect.soft(said, name).toContain(says);
    if (!says.includes("identical")) expect.soft(said, name).not.toContain("identical");
  }
  await expect(region(page)).toContainText("in 1 of");
  await expect(region(page)).toContainText("The first is the word “007”");
  await expect(region(page).getByRole("row", { name: /^In spam 99 \d+$/ })).toBeVisible();

  const absent = Object.keys(expected).find((name) => expected[name].includes("absent"));
  await compare(page, join(folder, absent));
  await page.getByRole("radio", { name: "bernoulli" }).check();
  await expect(region(page)).toContainText("identical to bernoulli's");

  expect(await compare(page, scratchFile("notes.txt", "Dear diary"))).toContain("not compared");
  await expect(page.getByRole("alert")).toContainText("notes.txt is not CSV or JSON with");
});

test("the page's own lines of Python write results that it finds identical", async ({ page }) => {
  await trainOn(page, dataFile);
  await unfold(page, "Follow the five functions");
  const lines = await page.getByRole("region", { name: "Python that saves them" }).textContent();
  const script = `${await downloadBy(page, "Download check.py")}${lines}`;
  expect(script).toContain("def naiveBayes_classify(");
  python([scratchFile("course/check.py", script)], "", dirname(dataFile));
  for (const name of ["counts", "word_probs", "predictions"]) {
    const file = scratchPath(`course/${name}.json`);
    expect(await compare(page, file)).toMatch(new RegExp(`Your ${name} for .* are identical`));
  }

  // Given as data, they are not trained on unless the user says so.
  const predictions = JSON.parse(readFileSync(scratchPath("course/predictions.json"), "utf8"));
  const rows = predictions.map(([text, label]) => `"${text.replaceAll('"', '""')}",${label}`);
  const csv = scratchFile("mine.csv", `text,y_pred\n${rows.join("\n")}`);
  await unfold(page, "Follow the five functions");
  for (const file of [
    scratchPath("course/word_probs.json"),
    scratchPath("course/predictions.json"),
    csv,
  ]) {
    await choose(page, file);
    await expect(page.getByRole("alert")).toContainText("looks like a classifier's results");
    await press(page, "Compare with mine");
    await expect(region(page)).toContainText(new RegExp(`${file.split("/").pop()}.*identical`));
  }
  await expect(ownFilters(page)).toHaveCount(1);
  await choose(page, csv);
  await press(page, "Use it as data");
  await expect(ownFilters(page)).toHaveCount(2);
});

test("the trace ends at its model's verdict, and says what decided", async ({ page }) => {
  await trainOn(page, dataFile);
  await unfold(page, "Follow the five functions");
  await type(page, "lunch qqa qqb qqc qqd qqe qqf qqg qqh");
  const steps = (model) => page.getByRole("list", { name: `The steps of ${model}` });
  await expect(steps("textbook")).toContainText("naiveBayes_classify says spam");

  await page.getByRole("radio", { name: "textbook" }).check();
  await unfold(page, "Settings");
  await page.getByLabel("Skip unseen words").check();
  await expect(verdict(page)).toHaveText(/^Ham/);
  await expect(steps("textbook")).toContainText(/skips the 8 unseen words.*says ham/);

  await page.getByRole("radio", { name: "bernoulli" }).check();
  await expect(steps("bernoulli")).toContainText("every known word that is absent");
  await press(page, "This is spam");
  await expect(steps("bernoulli")).toContainText(/says spam.*you corrected/);
});
