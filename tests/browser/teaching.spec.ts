import AxeBuilder from "@axe-core/playwright";
import { load, train } from "spamlab";
import { scratchFile, toCsv } from "../support/files.mjs";
import { generate, ofClass } from "../support/messages.mjs";
import {
  choose,
  data,
  dataFile,
  downloadBy,
  drop,
  expect,
  HAM,
  ownFilters,
  press,
  report,
  SPAM,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

const more = generate(200, { seed: 4, script: "cyrillic" });
const moreFile = scratchFile("more.csv", toCsv(more));
const spam = ofClass(generate(200, { seed: 6 }), "spam");
const onlySpam = { texts: spam, labels: spam.map(() => "spam") };
const TAUGHT = "messages.csv + more.csv";

const current = (page) => page.locator(".filters h3");
const switchTo = (page, name) =>
  ownFilters(page).getByRole("button", { name, exact: true }).click();
const bring = (page, file) => page.getByLabel("Choose labelled files").setInputFiles(file);
const saved = async (page) => load(await downloadBy(page, /^Save$/));
const stateOf = (model) => [model.info(), model.probabilities([SPAM, HAM, ...more.texts])];

async function copyTest(page) {
  await press(page, "Copy this test");
  return page.evaluate(() => navigator.clipboard.readText());
}

async function adjust(page) {
  await page.getByRole("slider").fill("-3");
  await type(page, SPAM);
  await press(page, "This is not spam");
  await expect(verdict(page)).toContainText("corrected");
}

test("a second file makes a filter, and can test the first, which stays as it is", async ({
  page,
}) => {
  await trainOn(page);
  await expect(page.getByRole("button", { name: /^Test “/ })).toBeHidden();
  await page.getByRole("radio", { name: "bernoulli" }).check();
  await adjust(page);
  const model = await saved(page);
  const other = generate(300, { seed: 8 });
  await choose(page, scratchFile("other.csv", toCsv(other)));
  await expect(current(page)).toHaveText("other.csv");
  await press(page, "Test “messages.csv” on these");
  expect(await copyTest(page)).toBe(
    "messages.csv tested on all of other.csv (300 messages), bernoulli model, threshold 4.7%, " +
      `1 correction\n\n${model.test(other.texts, other.labels).report().text}`,
  );
  await expect(page.getByText("It has learned from these")).toBeHidden();
  await switchTo(page, "messages.csv");
  await expect(page.locator(".new-test")).toBeHidden();
  expect(stateOf(await saved(page))).toEqual(stateOf(model));
});

test("teaching makes a copy that lasts, and leaves the filter as it was", async ({
  page,
  context,
  site,
}) => {
  await trainOn(page);
  const expected = await saved(page);
  expected.teach(more.texts, more.labels);
  const uncorrected = expected.probabilities([SPAM]);
  await adjust(page);
  const adjusted = await saved(page);
  expected.decide({ threshold: adjusted.info().threshold });
  expected.learn(SPAM, "ham");
  expect(stateOf(expected)).not.toEqual(stateOf(adjusted));
  const tab = await context.newPage();
  await tab.goto(site.url);
  await expect(current(tab)).toHaveText("messages.csv");
  await page.bringToFront();

  await choose(page, moreFile);
  await page.getByRole("button", { name: "Teach “messages.csv” these" }).dblclick();
  const expectTaught = async (each) => {
    await expect(current(each)).toHaveText(TAUGHT);
    await expect(report(each)).toBeHidden();
    await expect(ownFilters(each)).toHaveCount(3);
    expect(stateOf(await saved(each))).toEqual(stateOf(expected));
  };
  await expectTaught(page);
  await page.reload();
  await expectTaught(page);
  await tab.bringToFront();
  await switchTo(tab, TAUGHT);
  await expectTaught(tab);
  await tab.close();

  await trainOn(page);
  await expect(current(page)).toHaveText("messages.csv");
  expect(stateOf(await saved(page))).toEqual(stateOf(adjusted));
  await unfold(page, "Settings");
  await page.getByLabel("Test size").fill("0.5");
  await page.keyboard.press("Tab");
  await expect(report(page)).toContainText("200");
  await switchTo(page, TAUGHT);
  await expectTaught(page);

  await press(page, /^Undo: /);
  await expect(page.locator(".correction")).toHaveCount(0);
  expect((await saved(page)).probabilities([SPAM])).toEqual(uncorrected);
  await unfold(page, "See what it learned");
  await page.getByRole("searchbox", { name: "Find a word" }).fill("priz");
  await expect(page.getByRole("region", { name: "Check the filter" })).toContainText("prize");
});

test("the same messages are never learned twice, and a test on them says so", async ({ page }) => {
  await trainOn(page);
  for (let time = 0; time < 2; time++) {
    await switchTo(page, "messages.csv");
    await bring(page, moreFile);
    await page.getByRole("button", { name: "Teach “messages.csv”" }).evaluate((button) => {
      button.click();
      button.click();
    });
    await expect(current(page)).toHaveText(TAUGHT);
    await expect(page.getByRole("progressbar", { includeHidden: true })).toHaveCount(0);
  }
  for (const file of [moreFile, dataFile]) {
    await bring(page, file);
    await press(page, /^Test “/);
    await expect(page.getByText("It has learned from these")).toBeVisible();
    await press(page, /^Teach “/);
    await expect(page.getByRole("alert")).toContainText("already learned");
  }
  await expect(ownFilters(page)).toHaveCount(2);
  const { spam, ham } = (await saved(page)).info();
  expect(spam + ham).toBe(520);
});

for (const place of [".labelled", ".page"]) {
  test(`one class dropped on ${place} tests and teaches a model file`, async ({ page }) => {
    const model = await train(data.texts, data.labels, { model: "textbook", threshold: 0.9 });
    model.learn(HAM, "spam");
    await choose(page, scratchFile("mine.spamlab", model.save()));
    await expect(current(page)).toHaveText("mine.spamlab");
    await drop(page.locator(place), "missed.csv", toCsv(onlySpam));
    await press(page, "Test “mine.spamlab” on these");
    const { spamCaught } = model.test(onlySpam.texts, onlySpam.labels).report().confusion;
    await expect(page.locator(".headline")).toHaveText(
      `It catches ${spamCaught} of ${spam.length} spam.`,
    );
    await page.setViewportSize({ width: 375, height: 800 });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    const spill = (box) => box.scrollWidth - box.clientWidth;
    expect(await page.locator(".new-test").evaluate(spill)).toBe(0);

    await press(page, "Teach “mine.spamlab” these");
    await expect(current(page)).toHaveText("mine + missed.csv");
    await expect(page.locator(".headline, .plan")).toHaveCount(0);
    model.teach(onlySpam.texts, onlySpam.labels);
    expect(stateOf(await saved(page))).toEqual(stateOf(model));
  });
}

test("unclear labels are asked about before anything is offered", async ({ page }) => {
  await trainOn(page);
  await bring(page, scratchFile("unclear.csv", "kind,text\na,one two\nb,three four\n"));
  await expect(page.locator(".labelled").getByRole("alert")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Teach “/ })).toBeHidden();
  await press(page, "Close");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("cancelled teaching leaves nothing, and the files can still be used", async ({ page }) => {
  await trainOn(page);
  const before = stateOf(await saved(page));
  await bring(page, scratchFile("large.csv", toCsv(generate(100_000))));
  await press(page, /^Teach “/);
  await press(page, "Cancel");
  await press(page, /^Test “/);
  await expect(page.locator(".new-test")).toContainText("100,000 messages");
  await expect(ownFilters(page)).toHaveCount(1);
  expect(stateOf(await saved(page))).toEqual(before);
});
