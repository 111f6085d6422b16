// Seeded clicking by an impatient user, in two tabs.

import Papa from "papaparse";
import { scratchFile, toCsv } from "../support/files.mjs";
import { generate, seeded } from "../support/messages.mjs";
import {
  choose,
  downloadBy,
  expect,
  press,
  report,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

const FILES = Object.entries({ "a.csv": 3000, "b.csv": 500 }).map(([name, size]) => ({
  name,
  size,
  path: scratchFile(name, toCsv(generate(size, { seed: size }))),
}));

const shownFile = async (page) => {
  const current = page.getByRole("list", { name: "Filters" }).locator("[aria-current=true]");
  const name = await current.textContent();
  return FILES.find((file) => name.includes(file.name));
};

async function open(page, fold, control) {
  if (!(await control.isVisible())) await unfold(page, fold);
}

async function setTestSize(page, size) {
  await open(page, "Settings", page.getByLabel("Test size"));
  await page.getByLabel("Test size").fill(String(size));
  await page.getByLabel("Test size").blur();
}

const idle = (page) => expect(page.locator("progress")).toHaveCount(0, { timeout: 30_000 });

/** The report, the matrix, a list and the download all count the same messages. */
async function expectAgreement(page) {
  await expect(async () => {
    await idle(page);
    const cell = (name) => page.getByRole("table", { name: "Confusion" }).getByText(name);
    const [passed, blocked, missed, caught] = await Promise.all(
      ["good, let through", "good, blocked", "spam, missed", "spam, caught"].map(async (name) =>
        Number((await cell(name).textContent()).replace(/\D/g, "")),
      ),
    );
    const supports = await report(page).locator("tbody td:last-child").allTextContents();
    expect(supports.slice(0, 2).map(Number)).toEqual([passed + blocked, missed + caught]);
    if (!(await page.getByRole("button", { name: "Download predictions" }).isVisible())) return;

    const rows = Papa.parse(String(await downloadBy(page, "Download predictions")).trim()).data;
    const countOf = (actual, predicted) =>
      rows.filter((row) => row[1] === actual && row[2] === predicted).length;
    expect([
      countOf("ham", "ham"),
      countOf("ham", "spam"),
      countOf("spam", "ham"),
      countOf("spam", "spam"),
    ]).toEqual([passed, blocked, missed, caught]);
    const button = page.getByRole("button", { name: "spam, caught" });
    if ((await button.getAttribute("aria-pressed")) !== "true") await button.click();
    await expect(page.getByRole("heading", { name: /: spam, caught/ })).toContainText(
      new RegExp(`^${caught} message`),
      { timeout: 1000 },
    );
  }).toPass({ timeout: 20_000 });
}

for (const seed of [1, 2]) {
  test(`whatever is clicked, all agrees and nothing is lost: seed ${seed}`, async ({
    page,
    context,
    site,
  }) => {
    context.setDefaultTimeout(8000);
    const random = seeded(seed * 7919);
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    const corrected = { "a.csv": [], "b.csv": [] };
    const typedSize = { "a.csv": 0.2, "b.csv": 0.2 };
    await trainOn(page, FILES[0].path);
    const tab = await context.newPage();
    await tab.goto(site.url);

    const cancel = (each) =>
      each.evaluate(() =>
        [...document.querySelectorAll("button")]
          .find((one) => one.textContent === "Cancel")
          ?.click(),
      );
    const set = async (each) => {
      const { name, path } = await shownFile(each);
      // A reloaded tab has no messages to train on.
      if (!(await each.getByText("What was read").isVisible())) {
        await choose(each, path);
        await expect(each.getByText("What was read")).toBeVisible();
      }
      typedSize[name] = pick([0.1, 0.3, 0.5]);
      await setTestSize(each, typedSize[name]);
    };
    const actions = [
      (each) => choose(each, pick(FILES).path),
      (each) => choose(each, pick(FILES).path).then(() => cancel(each)),
      set,
      (each) => set(each).then(() => cancel(each)),
      async (each) => {
        const folds = each.getByRole("button", { name: "Run five folds" });
        if (!(await each.locator("summary", { hasText: "Cross-validation" }).isVisible())) return;
        await open(each, "Cross-validation", folds);
        await set(each);
        await folds.click();
      },
      async (each) => {
        await each.getByRole("slider").focus();
        for (let left = 9; left > 0; left--)
          await each.keyboard.press(pick(["ArrowLeft", "PageUp"]));
      },
      async (each) => {
        const text = `correction ${Math.floor(random() * 1e6)}`;
        corrected[(await shownFile(each)).name].push(text);
        await type(each, text);
        await press(each, "This is spam");
        await expect(verdict(each)).toContainText("corrected");
      },
      (each) => each.reload(),
    ];
    for (let step = 0; step < 24; step++) {
      const each = pick([page, tab]);
      await each.bringToFront();
      await expect(report(each)).toBeVisible();
      await (step < actions.length ? actions[step] : pick(actions))(each);
      await expectAgreement(each);
    }

    for (const { name, path, size } of FILES) {
      await choose(page, path);
      await expect(page.getByRole("heading", { name })).toBeVisible();
      await expect(report(page).locator("tbody td").last()).toHaveText(
        String(size * typedSize[name]),
      );
      for (const text of corrected[name]) {
        await type(page, text);
        await expect(verdict(page)).toHaveText(/^Spam because/);
        await type(page, "");
      }
    }
  });
}
