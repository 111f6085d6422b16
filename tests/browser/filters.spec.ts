import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "spamlab";
import { root, scratchFile, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import {
  choose,
  downloadBy,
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

const otherFile = scratchFile("other.csv", toCsv(generate(200, { seed: 9 })));
const filterList = (page) => page.getByRole("list", { name: "Filters" });
const corrections = (page) => page.getByRole("list", { name: "Corrections" }).getByRole("listitem");
const heading = (page, name) => page.getByRole("heading", { name });
const slider = (page) => page.getByRole("slider", { name: /Threshold/ });

async function correct(page, text, button = "This is not spam") {
  await type(page, text);
  await press(page, button);
  await expect(verdict(page)).toContainText("corrected");
}

test("a filter keeps everything across a reload, new data and retraining", async ({ page }) => {
  await trainOn(page);
  await page.getByRole("radio", { name: "bernoulli" }).check();
  await unfold(page, "Settings");
  await page.getByLabel("Test size").fill("0.5");
  await page.keyboard.press("Tab");
  await expect(report(page)).toContainText("200");
  await slider(page).fill("-3");
  await correct(page, SPAM);
  const before = await report(page).textContent();

  const expectAsBefore = async () => {
    await expect(report(page)).toHaveText(before);
    await expect(slider(page)).toHaveValue("-3");
    await expect(corrections(page)).toContainText([SPAM]);
    await type(page, SPAM);
    await expect(verdict(page)).toHaveText(/^Ham because/);
  };
  await page.reload();
  await expectAsBefore();
  await choose(page, otherFile);
  await expect(heading(page, "other.csv")).toBeVisible();
  await expect(corrections(page)).toHaveCount(0);
  await trainOn(page);
  await expect(heading(page, "messages.csv")).toBeVisible();
  await expectAsBefore();
  await expect(ownFilters(page)).toHaveCount(2);

  await corrections(page).getByRole("button", { name: /^Undo/ }).click();
  await expect(verdict(page)).toHaveText(/^Spam/);
});

test("filters can be switched, renamed, saved and deleted", async ({ page }) => {
  await trainOn(page, otherFile);
  await choose(page, scratchFile("mine.csv", toCsv(generate(300))));
  await expect(heading(page, "mine.csv")).toBeVisible();
  await press(page, "Rename");
  await page.getByRole("textbox", { name: "Filter name" }).fill("Texts");
  await page.keyboard.press("Enter");
  await filterList(page).getByRole("button", { name: "other.csv" }).click();
  await expect(heading(page, "other.csv")).toBeVisible();
  const saved = (await load(await downloadBy(page, /^Save$/))).info();
  expect(saved.spam + saved.ham).toBe(160);
  await press(page, /^Delete$/);
  await press(page, "Delete it");
  await expect(heading(page, "Texts")).toBeVisible();
  await page.reload();
  await expect(filterList(page).getByRole("listitem")).toContainText(["Texts"]);
});

test("an automatic name follows the files, and a typed one stays", async ({ page }) => {
  await trainOn(page);
  await unfold(page, "What was read");
  await page.getByLabel("Add files").setInputFiles(otherFile);
  await expect(heading(page, "messages.csv and other.csv")).toBeVisible();
  await press(page, "Rename");
  await page.getByRole("textbox", { name: "Filter name" }).fill("Texts");
  await page.keyboard.press("Enter");
  const third = scratchFile("third.csv", toCsv(generate(100, { seed: 3 })));
  await page.getByLabel("Add files").setInputFiles(third);
  await expect(page.getByRole("region", { name: "Data" })).toContainText("700 messages");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(filterList(page).getByRole("listitem")).toContainText(["Texts"]);
});

for (const [fault, problem] of [
  ["missing", /models of messages.csv are missing/],
  ["damaged", /model/],
]) {
  test(`the page opens and recovers when a filter's models are ${fault}`, async ({ page }) => {
    await trainOn(page);
    await correct(page, SPAM);
    await page.evaluate(async (isMissing) => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await done(indexedDB.open(`spamlab ${location.pathname}`));
      const store = database.transaction("filters", "readwrite").objectStore("filters");
      const key = (await done(store.getAllKeys())).find((each) => each.startsWith("run-1"));
      const run = await done(store.get(key));
      run.files[0][40] ^= 1;
      await done(isMissing ? store.delete(key) : store.put(run, key));
      await done(database.transaction("filters").objectStore("filters").count());
    }, fault === "missing");
    await page.reload();
    await expect(page.getByRole("alert")).toHaveText(problem);
    await trainOn(page);
    await expect(corrections(page)).toContainText([SPAM]);
  });
}

test("tabs see each other's changes, and forgetting reaches both", async ({
  page,
  context,
  site,
}) => {
  await trainOn(page);
  const tab = await context.newPage();
  await tab.goto(site.url);
  await Promise.all([correct(page, SPAM), correct(tab, HAM, "This is spam")]);
  for (const each of [page, tab]) await expect(corrections(each)).toHaveCount(2);

  await choose(tab, scratchFile("unclear.csv", "kind,text\na,one two\nb,three four\n"));
  await expect(tab.getByText("needs an answer").first()).toBeVisible();
  await press(page, "Forget everything");
  for (const each of [page, tab]) {
    await expect(report(each)).toBeHidden();
    await expect(each.getByText("What was read")).toBeHidden();
  }
  await tab.reload();
  await expect(tab.getByText("Drop spam.csv here")).toBeVisible();
});

test("two copies of the site on one origin keep separate filters", async ({
  page,
  context,
  site,
}) => {
  await trainOn(page);
  await context.route("**/copy/**", async (route) => {
    const url = route
      .request()
      .url()
      .replace(/\/copy\//, new URL(site.url).pathname);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  const copy = await context.newPage();
  await copy.goto(new URL("/copy/", site.url).href);
  await expect(copy.getByText("Drop spam.csv here")).toBeVisible();
  // The copy may still be fetching its files for offline use.
  await context.unrouteAll({ behavior: "ignoreErrors" });
});

test("a models-1 record opens whole as a filter, and goes when that is deleted", async ({
  page,
}) => {
  const files = ["tuned", "bernoulli", "textbook"].map((name) =>
    readFileSync(join(root, "tests", "format-1", `${name}.spamlab`)),
  );
  await page.evaluate(
    async (bytes) => {
      const request = indexedDB.open("spamlab");
      request.onupgradeneeded = () => request.result.createObjectStore("models");
      await new Promise((resolve) => request.addEventListener("success", resolve));
      const transaction = request.result.transaction("models", "readwrite");
      const tunedWords = [{ word: "prize", spam: 1, ham: 0, logOdds: 2 }];
      const record = {
        name: "old.csv",
        files: bytes.map((one) => new Uint8Array(one)),
        tunedWords,
      };
      transaction.objectStore("models").put(record, "models-1");
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    },
    files.map((file) => [...file]),
  );
  await page.reload();
  await expect(heading(page, "old.csv")).toBeVisible();
  await unfold(page, "See what it learned");
  await expect(page.getByRole("list", { name: "Strongest spam words" })).toContainText("prize");
  for (const file of files) {
    const released = await load(file);
    await page.getByRole("radio", { name: released.info().model }).check();
    const saved = await load(await downloadBy(page, /^Save$/));
    expect(saved.info()).toEqual(released.info());
    expect(saved.probabilities([SPAM, HAM])).toEqual(released.probabilities([SPAM, HAM]));
  }

  await type(page, "marked as spam");
  await expect(verdict(page)).toHaveText(/^Spam because/);
  await press(page, "Undo this correction");
  await expect(verdict(page)).not.toContainText("corrected");
  await page.reload();
  await type(page, "marked as spam");
  await expect(verdict(page)).toHaveText(/^\w+ (?!because)[^b]*% chance/);

  await press(page, /^Delete$/);
  await press(page, "Delete it");
  await expect(page.getByText("Drop spam.csv here")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Drop spam.csv here")).toBeVisible();
});
