// What the page says must be no more than it knows.

import { evaluate, train } from "spamlab";
import { scratchFile, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import {
  choose,
  data,
  drop,
  expect,
  HAM,
  ownFilters,
  press,
  report,
  SPAM,
  test,
  trainOn,
  unfold,
} from "./fixtures.ts";

test("a file dropped on Classify a file is classified by a named model, and not trained on", async ({
  page,
}) => {
  await trainOn(page);
  await page.getByRole("radio", { name: "bernoulli" }).check();
  const labelled = {
    texts: Array(10).fill([SPAM, HAM]).flat(),
    labels: Array(10).fill(["ham", "spam"]).flat(),
  };
  await drop(page.getByText("Classify a file"), "new.csv", toCsv(labelled));
  const result = page.getByText("10 of 20 messages called spam");
  await expect(result).toContainText("bernoulli model of messages.csv");
  await page.getByRole("radio", { name: "textbook" }).check();
  await expect(report(page)).toContainText("textbook");
  await expect(result).toContainText("bernoulli model of messages.csv");
  await expect(ownFilters(page)).toHaveCount(1);
});

test("an extreme threshold is shown as it is, and the slider follows", async ({ page }) => {
  const slider = page.getByRole("slider");
  for (const [threshold, text, end] of [
    [0.9999993, "99.99993%", "max"],
    [0.000057, "0.0057%", "min"],
  ]) {
    const model = await train(data.texts, data.labels, { threshold });
    await choose(page, scratchFile(`${end}.spamlab`, model.save()));
    await expect(page.getByText(`Threshold ${text}`).first()).toBeVisible();
    await expect(slider).toHaveAttribute("aria-valuetext", text);
    await expect(slider).toHaveValue(await slider.getAttribute(end));
  }
  await press(page, "Back to 50%");
  await expect(slider).toHaveValue("0");
});

test("Block at most says what it reached, and that the models' thresholds now differ", async ({
  page,
}) => {
  await trainOn(page);
  await expect(page.getByText("different thresholds")).toBeHidden();
  await unfold(page, "Choose the trade-off");
  for (const [share, isTooSmall] of [
    [30, false],
    [0.1, true],
  ]) {
    await page.getByLabel("Block at most").fill(`${share}`);
    await press(page, "Find the threshold");
    const evaluation = await evaluate(data.texts, data.labels, { maxBlocked: share / 100 });
    const { hamBlocked, hamPassed, spamCaught } = evaluation.report().confusion;
    await expect(page.locator(".reached")).toHaveText(
      new RegExp(`blocks ${hamBlocked} of ${hamBlocked + hamPassed} .* catches ${spamCaught} of`),
    );
    await expect(page.getByText("too few to promise")).toBeVisible({ visible: isTooSmall });
  }
  await expect(page.getByText("different thresholds")).toHaveText(/tuned (?!50%).*bernoulli 50%/);
});

test("a score from 8 messages shows its uncertainty, and one from 1,000 need not", async ({
  page,
}) => {
  const accuracy = page
    .getByRole("table", { name: "Models side by side" })
    .getByRole("cell")
    .first();
  await trainOn(page, scratchFile("few.csv", toCsv(generate(40, { spamShare: 0.5 }))));
  await expect(page.getByText("tested on 8 held-out")).toBeVisible();
  await expect(page.getByText("a small test")).toHaveText(/catch \d+–\d+%/);
  const [score, low, high] = (await accuracy.textContent()).match(/[\d.]+/g).map(Number);
  expect([low <= score, score <= high, high - low > 30]).toEqual([true, true, true]);

  await choose(page, scratchFile("many.csv", toCsv(generate(5000))));
  await expect(accuracy).toHaveText(/^[\d.]+%$/);
  await expect(page.getByText("a small test")).toBeHidden();
});

test("Find a word reads as the model does, after a reload too", async ({ page }) => {
  const texts = data.texts.map((text, row) =>
    data.labels[row] === "spam" ? `${text} £100 için 我们的` : text,
  );
  await trainOn(page, scratchFile("world.csv", toCsv({ ...data, texts })));
  const rows = page.getByRole("region", { name: "Word counts" }).locator("tbody tr");
  const expectKnown = async () => {
    await unfold(page, "See what it learned");
    for (const word of ["£", "için", "我们"]) {
      await page.getByLabel("Find a word").fill(word);
      await expect(rows.first().getByRole("rowheader")).toHaveText(
        word === "için" ? /^i[cç]in$/ : new RegExp(`^${word[0]}`),
      );
      await expect(rows.first().getByRole("cell")).toHaveText([/^[1-9]/, "0", /^\+/]);
      await expect(page.getByText("No training message has")).toBeHidden();
    }
  };
  await expectKnown();
  await page.reload();
  await expectKnown();
});

test("mistakes wrap on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  const texts = data.texts.map((text) => `${"a long and dull opening ".repeat(4)}${text}`);
  await trainOn(page, scratchFile("long.csv", toCsv({ ...data, texts })));
  await press(page, "spam, caught");
  const shape = await page
    .locator(".excerpt")
    .first()
    .evaluate((box) => ({
      isCut: box.scrollWidth > box.clientWidth,
      isWide: box.clientWidth > 200,
      isWrapped: box.clientHeight > 2 * Number.parseFloat(getComputedStyle(box).fontSize),
    }));
  expect(shape).toEqual({ isCut: false, isWide: true, isWrapped: true });
});

test("the links to the manual and to installing lead somewhere", async ({ page, context }) => {
  await trainOn(page);
  await unfold(page, "Put it in your own site");
  const tab = await context.newPage();
  for (const name of [/manual/i, /install/i]) {
    const url = await page
      .getByRole("link", { name })
      .first()
      .evaluate(({ href }) => href);
    await tab.goto("about:blank");
    expect((await tab.goto(url)).status()).toBe(200);
    await expect(tab.locator(new URL(url).hash || "h1")).toBeVisible();
  }
});
