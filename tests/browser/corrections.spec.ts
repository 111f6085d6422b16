import { load, train } from "spamlab";
import { scratchFile } from "../support/files.mjs";
import {
  choose,
  data,
  downloadBy,
  expect,
  HAM,
  press,
  SPAM,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

const TEXT = "lunch prize tomorrow";
const stateOf = (model) => [model.info(), model.probabilities([TEXT, SPAM, HAM])];
const saved = async (page) => load(await downloadBy(page, /^Save$/));
const listed = (page) => page.locator(".correction");

async function correct(page, label) {
  await press(page, label === "spam" ? "This is spam" : "This is not spam");
  await expect(verdict(page)).toHaveText(new RegExp(`^${label} because you corrected it`, "i"));
}

test("the other label replaces a correction, as it does in the API", async ({ page }) => {
  await trainOn(page);
  const model = await saved(page);
  const uncorrected = stateOf(model);
  await type(page, TEXT);
  for (const label of ["spam", "ham", "spam"]) {
    await correct(page, label);
    model.learn(TEXT, label);
    await expect(listed(page)).toHaveText([`${label}${TEXT}Undo`]);
    expect(stateOf(await saved(page))).toEqual(stateOf(model));
  }
  await page.reload();
  expect(stateOf(await saved(page))).toEqual(stateOf(model));
  await press(page, /^Undo: /);
  await expect(listed(page)).toHaveCount(0);
  expect(stateOf(await saved(page))).toEqual(uncorrected);
});

test("a correction that a model file counts twice is replaced, restored and undone whole", async ({
  page,
}) => {
  const model = await train(data.texts, data.labels);
  const uncorrected = stateOf(model);
  model.learn(TEXT, "spam");
  model.learn(TEXT, "spam");
  const asOpened = stateOf(model);
  await choose(page, scratchFile("twice.spamlab", model.save()));
  await expect(page.getByText("Judging with")).toContainText("twice.spamlab");
  await type(page, TEXT);

  await correct(page, "ham");
  model.learn(TEXT, "ham");
  expect(stateOf(await saved(page))).toEqual(stateOf(model));
  await press(page, "Undo this correction");
  await expect(verdict(page)).toHaveText(/^Spam because you corrected it/);
  expect(stateOf(await saved(page))).toEqual(asOpened);
  await press(page, "Undo this correction");
  await expect(verdict(page)).not.toContainText("corrected");
  expect(stateOf(await saved(page))).toEqual(uncorrected);
});

test("a word that is being looked up follows a correction and its undoing", async ({ page }) => {
  await trainOn(page);
  await unfold(page, "See what it learned");
  await page.getByLabel("Find a word").fill("zebra");
  const unknown = page.getByText("No training message has that word.");
  await expect(unknown).toBeVisible();
  await type(page, "lunch prize zebra");
  await correct(page, "spam");
  await expect(unknown).toBeHidden();
  await press(page, /^Undo: /);
  await expect(unknown).toBeVisible();
});
