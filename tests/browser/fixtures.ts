import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { scratchFile, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import { serveSite } from "../support/site.mjs";

export const SPAM = "WIN a cash prize now";
export const HAM = "see you at lunch tomorrow";

/** Generated messages, some with words that a test can type. */
export const data = generate(400);
data.texts = data.texts.map((text, row) =>
  row % 2 ? text : `${text} ${data.labels[row] === "spam" ? SPAM : HAM}`,
);
export const dataFile = scratchFile("messages.csv", toCsv(data));

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    site.close();
  },
  allowedErrors: [/^$/, { option: true }],
  page: async ({ page, site, allowedErrors }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(site.url);
    // Every test starts with the ready-made filter on screen, however fast the machine is.
    await page.getByRole("slider").waitFor();
    await use(page);
    expect(errors.filter((error) => !allowedErrors.test(error))).toEqual([]);
  },
});

export const choose = (page, files) =>
  page.locator("input[type=file]").first().setInputFiles(files);
export const report = (page) => page.getByRole("table", { name: /^Report/ });
/** The ready-made filter is always listed last. */
export const ownFilters = (page) =>
  page.getByRole("list", { name: "Filters" }).locator("li:not(:last-child)");
export const verdict = (page) => page.getByRole("status");
export const press = (page, name) => page.getByRole("button", { name }).click();
export const unfold = (page, name) => page.locator("summary", { hasText: name }).click();
export const type = (page, text) =>
  page.getByRole("textbox", { name: "Message", exact: true }).fill(text);

/** For long text: `fill` takes time that grows with the square of the lines. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.getByRole("textbox", { name: "Message", exact: true }).selectText();
  await page.keyboard.press("ControlOrMeta+V");
}

export async function trainOn(page, file = dataFile) {
  await choose(page, file);
  await expect(report(page)).toBeVisible();
}

export async function drop(target, name, contents) {
  const dataTransfer = await target.page().evaluateHandle(
    ([fileName, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], fileName));
      return transfer;
    },
    [name, contents],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

export async function downloadBy(page, buttonName, options) {
  const [download] = await Promise.all([
    page.waitForEvent("download", options),
    press(page, buttonName),
  ]);
  return readFileSync(await download.path());
}

/** scikit-learn's text, and the line that names what it is about. */
export async function copyReport(page) {
  await press(page, "Copy as text");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const [, origin, text] = /^([^\n]+)\n\n(.*)$/s.exec(copied) ?? [];
  return { origin, text: `${text}\n` };
}

/** Everything in the page's database, with bytes as Latin-1. */
export function storedText(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open(`spamlab ${location.pathname}`));
    const values = await result(database.transaction("filters").objectStore("filters").getAll());
    return JSON.stringify(values, (_, value) =>
      value instanceof Uint8Array ? new TextDecoder("latin1").decode(value) : value,
    );
  });
}

export { expect };
