import { scratchFile, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import {
  choose,
  dataFile,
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

const large = () => scratchFile("large.csv", toCsv(generate(200_000)));
const heading = (page, name) => page.getByRole("heading", { name });

/** The one that the next job will get, once the ready-made filter has its own. */
async function spareWorker(page) {
  await expect.poll(() => page.workers().length).toBe(2);
  return page.workers()[1];
}

test("long work shows progress, and cancelling it keeps what was there", async ({ page }) => {
  await trainOn(page);
  await choose(page, large());
  await expect(page.getByRole("progressbar")).toBeVisible();
  await type(page, SPAM);
  await expect(verdict(page)).toHaveText(/^Spam/);
  await press(page, "Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(heading(page, "messages.csv")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a second file dropped during training wins", async ({ page }) => {
  const loser = await spareWorker(page);
  await choose(page, large());
  await expect(page.getByRole("progressbar")).toBeVisible();
  await choose(page, dataFile);
  await expect(heading(page, "messages.csv")).toBeVisible();
  await expect.poll(() => page.workers()).not.toContain(loser);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("on large data, new settings and cross-validation can be cancelled too", async ({ page }) => {
  await trainOn(page, large());
  await unfold(page, "Cross-validation");
  await press(page, "Run five folds");
  await press(page, "Cancel");
  await unfold(page, "Settings");
  await page.getByLabel("Test size").fill("0.5");
  await page.keyboard.press("Tab");
  await press(page, "Cancel");
  await expect(page.getByLabel("Test size")).toHaveValue("0.5");
  await expect(page.getByText("still for the earlier settings")).toBeVisible();
  await expect(report(page)).toContainText("40000");
  await page.getByLabel("Test size").fill("0.25");
  await page.keyboard.press("Tab");
  await expect(report(page)).toContainText("50000");
  await expect(page.getByText("still for the earlier settings")).toBeHidden();
});

for (const [how, crash] of Object.entries({
  "an error": () =>
    void setTimeout(() => {
      throw new Error("simulated");
    }),
  silence: () => void setTimeout(() => globalThis.close()),
})) {
  test.describe(`a worker that dies with ${how}`, () => {
    test.use({ allowedErrors: /simulated/ });
    test("gives a message and a page that works", async ({ page }) => {
      const worker = await spareWorker(page);
      await trainOn(page);
      await type(page, SPAM);
      await press(page, "This is spam");
      await expect(verdict(page)).toContainText("corrected");
      await worker.evaluate(crash);
      await expect(page.getByRole("alert")).toContainText(/stopped unexpectedly.*opened again/);
      await expect(verdict(page)).toHaveText(/^Spam because/);
      await trainOn(page);
    });
  });
}

test("running out of memory gives a message and a page that works", async ({ page }) => {
  await (await spareWorker(page)).evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("No memory.");
    };
  });
  await choose(page, large());
  await expect(page.getByRole("alert")).toContainText("not enough memory");
  await trainOn(page);
});

test("the example says so when it cannot be fetched", async ({ page, site }) => {
  site.close();
  await press(page, "Try the example");
  await expect(page.getByRole("alert")).toContainText(/Could not download|could not be loaded/);
});
