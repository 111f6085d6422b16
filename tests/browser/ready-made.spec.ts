import Papa from "papaparse";
import { evaluate, load } from "spamlab";
import { ready } from "spamlab/ready";
import { readyMessages } from "../../scripts/lib/ready.mjs";
import { scratchFile, toCsv } from "../support/files.mjs";
import { mail } from "../support/mail.mjs";
import { serveSite } from "../support/site.mjs";
import {
  copyReport,
  data,
  dataFile,
  downloadBy,
  drop,
  expect,
  HAM,
  press,
  report,
  SPAM,
  storedText,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

const NOTE = /English.*model-written and model-labelled/;
const box = (page) => page.getByRole("textbox", { name: "Message", exact: true });
const judging = (page) => page.getByText("Judging with");
const switchTo = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Whatever the ready-made filter has learned, the page must say what the package says. */
async function expectReadyVerdict(page, text) {
  const { verdict: word, probability, unfamiliar } = (await ready()).classify(text);
  const isRounded = unfamiliar || Math.abs(probability - 0.5) > 0.499;
  const figure = isRounded ? "" : `${(100 * probability).toFixed(1)}%`;
  await expect(verdict(page)).toHaveText(new RegExp(`^${word} ${figure}`, "i"));
}

/** The page also retries unasked, so a network that came back sooner could take the button away. */
async function failUntilTriedAgain(page, files) {
  await page.addInitScript(() =>
    addEventListener("pointerdown", ({ target }) => {
      globalThis.isBack ||= target.textContent === "Try again";
    }),
  );
  await page.context().route(files, async (route) => {
    const isBack = await page.evaluate(() => globalThis.isBack).catch(() => false);
    await (isBack ? route.continue() : route.abort());
  });
  await page.reload();
}

test("a first visit judges samples, says with what, and stores nothing", async ({ page }) => {
  await expect(judging(page)).toHaveText(NOTE);
  const samples = await page.getByRole("group", { name: "Samples" }).getByRole("button").all();
  expect(samples.length).toBeGreaterThan(2);
  const { texts } = readyMessages();
  for (const sample of samples) {
    await sample.click();
    const text = await box(page).inputValue();
    expect(texts).not.toContain(text);
    await expectReadyVerdict(page, text);
  }
  await expect(page.getByRole("table")).toHaveCount(0);
  await expect(page.getByRole("button", { name: /Forget|Delete|Rename/ })).toHaveCount(0);
  expect(await storedText(page)).toBe("[]");
});

test("the box and the place to drop are both on the first screen", async ({ page }) => {
  for (const [width, height] of [
    [1280, 640],
    [375, 667],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [box(page), page.getByText("Drop spam.csv here")])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("a data set that is dropped on its box is trained on", async ({ page }) => {
  await drop(box(page), "dropped.csv", toCsv(data));
  await expect(report(page)).toBeVisible();
});

test.describe("when its download", () => {
  // Routes do not see what an offline copy answers.
  test.use({ serviceWorkers: "block" });

  test("is slow, what was typed is judged on arrival", async ({ page, context }) => {
    let arrive = () => {};
    const arrival = new Promise((resolve) => {
      arrive = resolve;
    });
    await context.route("**/*.spamlab", (route) => arrival.then(() => route.continue()));
    await page.reload();
    await drop(box(page), "one.eml", mail("Hello", HAM));
    await expect(box(page)).toHaveValue(new RegExp(HAM));
    await type(page, SPAM);
    await expect(verdict(page)).toHaveText(/Loading/);
    arrive();
    await expectReadyVerdict(page, SPAM);
    await expect(box(page)).toBeFocused();
  });

  test("never ends, a file still gets its report", async ({ page }) => {
    const site = await serveSite(undefined, /\.spamlab$/);
    await page.goto(site.url);
    await expect.poll(() => site.requests.some(({ url }) => url.endsWith(".spamlab"))).toBe(true);
    await type(page, SPAM);
    await trainOn(page);
    await expect(verdict(page)).toHaveText(/^Spam/);
    await expect(box(page)).toBeFocused();
    site.close();
  });

  test("has no classifier to run in, the page says so, and can try again", async ({ page }) => {
    await failUntilTriedAgain(page, "**/*.wasm");
    await type(page, HAM);
    await expect(verdict(page)).toHaveText(/classifier could not be loaded/);
    // A spare worker that began before the network came back fails once more.
    await expect(async () => {
      if (await page.getByRole("button", { name: "Try again" }).isVisible())
        await press(page, "Try again");
      await expect(page.getByRole("slider")).toBeVisible({ timeout: 2000 });
    }).toPass();
    await expectReadyVerdict(page, HAM);
  });

  test("fails, files still work, and it can be tried again", async ({ page }) => {
    await failUntilTriedAgain(page, "**/*.spamlab");
    await expect(verdict(page)).toHaveText(/could not be fetched/);
    await trainOn(page);
    await expect(page.getByRole("alert")).toBeHidden();
    await type(page, HAM);
    await switchTo(page, "Ready-made filter");
    await expect(verdict(page)).toHaveText(/could not be fetched/);
    await press(page, "Try again");
    await expectReadyVerdict(page, HAM);
  });
});

test("it keeps corrections and a threshold, and a return opens the last filter", async ({
  page,
}) => {
  await type(page, SPAM);
  await press(page, "This is not spam");
  await page.getByRole("slider").fill("2");
  await trainOn(page);
  await page.reload();
  await expect(judging(page)).toContainText("messages.csv");
  await switchTo(page, "Ready-made filter");
  await expect(judging(page)).toHaveText(NOTE);
  await page.reload();
  await expect(judging(page)).toHaveText(NOTE);
  await type(page, SPAM);
  await expect(verdict(page)).toHaveText(/^Ham because you corrected/);
  const saved = await load(await downloadBy(page, "Save the model"));
  expect(saved.info()).toMatchObject({ marked: 1, threshold: expect.closeTo(0.8808, 3) });

  await press(page, "Forget everything");
  await expect(box(page)).toHaveValue("");
  await type(page, SPAM);
  await expectReadyVerdict(page, SPAM);
  await expect.poll(() => storedText(page)).toBe("[]");
});

test("it classifies a file, is tested, and is taught as a copy", async ({ page }) => {
  const model = await ready();
  await page.getByLabel("Classify a file").setInputFiles(dataFile);
  const csv = String(await downloadBy(page, "Download the results")).trim();
  const rows = Papa.parse(csv, { header: true }).data;
  expect(rows.map(({ prediction }) => prediction)).toEqual(model.predict(data.texts));

  await page.getByLabel("Choose labelled files").setInputFiles(dataFile);
  await press(page, "Test “Ready-made filter” on these");
  const { spamCaught } = model.test(data.texts, data.labels).report().confusion;
  await expect(page.locator(".new-test")).toContainText(`catches ${spamCaught} of`);
  await expect(page.locator(".new-test")).toContainText(NOTE);
  expect(await storedText(page)).toBe("[]");

  await press(page, "Teach “Ready-made filter” these");
  await expect(judging(page)).toContainText("Ready-made filter + messages.csv");
  await page.reload();
  model.teach(data.texts, data.labels);
  const taught = await load(await downloadBy(page, /^Save$/));
  expect(taught.probabilities([SPAM, HAM])).toEqual(model.probabilities([SPAM, HAM]));
});

test("few messages are offered it as a base, which is a setting of their filter", async ({
  page,
}) => {
  const suggestion = page.getByRole("button", { name: "Build on the ready-made filter" });
  await trainOn(page);
  await expect(suggestion).toBeHidden();

  const few = { texts: data.texts.slice(0, 60), labels: data.labels.slice(0, 60) };
  const file = scratchFile("few.csv", toCsv(few));
  const expectPredictions = (options) =>
    expect(async () => {
      // The button moves when a training ends, so a click can miss it.
      const csv = String(await downloadBy(page, "Download predictions", { timeout: 3000 })).trim();
      const { folds } = await evaluate(few.texts, few.labels, options);
      const rows = Papa.parse(csv, { header: true }).data;
      expect(rows.map((row) => Number(row.probability))).toEqual([...folds[0].probabilities]);
    }).toPass({ timeout: 30_000 });
  await trainOn(page, file);
  await expectPredictions({});
  await suggestion.click();
  const base = await ready();
  await expectPredictions({ base });
  expect((await copyReport(page)).origin).toMatch(NOTE);
  expect((await load(await downloadBy(page, "Save the model"))).info().hasBase).toBe(true);
  await unfold(page, "Cross-validation");
  await press(page, "Run five folds");
  const { confusion } = (await evaluate(few.texts, few.labels, { base, folds: 5 })).report();
  await expect(
    page
      .getByRole("table", { name: "Five folds" })
      .getByRole("row", { name: "tuned" })
      .getByRole("cell"),
  ).toHaveText([/%/, `${confusion.spamMissed}`, `${confusion.hamBlocked}`]);

  await page.reload();
  await trainOn(page, file);
  await expectPredictions({ base });
  await unfold(page, "Settings");
  await page.getByLabel("Build tuned on").uncheck();
  await expectPredictions({});
});
