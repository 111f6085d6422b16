import { readFileSync } from "node:fs";
import { scratchFile, scratchPath } from "../support/files.mjs";
import { spamlab } from "../support/programs.mjs";
import {
  choose,
  copyReport,
  dataFile,
  downloadBy,
  drop,
  expect,
  HAM,
  report,
  SPAM,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

async function expectReportOf(page, ...flags) {
  const expected = spamlab("evaluate", dataFile, ...flags).stdout;
  await expect(async () => {
    expect((await copyReport(page)).text).toBe(expected);
  }).toPass({ timeout: 10_000 });
}

test("a file gives a report and verdicts, and no request carries user data", async ({
  page,
  site,
  context,
}) => {
  const elsewhere = [];
  context.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(site.url))
      elsewhere.push(request.url());
  });
  await trainOn(page);
  await expectReportOf(page);
  await type(page, SPAM);
  await expect(verdict(page)).toHaveText(/^Spam.*%/);
  await type(page, HAM);
  await expect(verdict(page)).toHaveText(/^Ham/);

  expect(elsewhere).toEqual([]);
  for (const { method, url, body } of site.requests) {
    expect({ method, isSiteFile: Boolean(body) }, url).toEqual({ method: "GET", isSiteFile: true });
    expect(url).not.toMatch(/\?|example/);
  }
});

test("a dropped file trains too", async ({ page }) => {
  await drop(page.locator("main"), "dropped.csv", readFileSync(dataFile, "utf8"));
  await expect(report(page)).toBeVisible();
  await expectReportOf(page);
});

test("the results follow the settings", async ({ page }) => {
  await trainOn(page);
  await page.getByRole("radio", { name: /textbook/ }).check();
  await unfold(page, "Settings");
  await page.getByLabel("Test size").fill("0.4");
  await page.getByLabel("Seed").fill("3");
  await page.getByLabel("Smoothing k").fill("2");
  await page.getByLabel("Stratify").check();
  await page.getByLabel("Skip unseen words").check();
  await expectReportOf(
    page,
    ..."--model textbook --test-size 0.4 --seed 3 --k 2 --stratify --unseen-words skip".split(" "),
  );
  expect((await copyReport(page)).origin).toMatch(
    /^messages\.csv.*textbook model, test size 0\.4, seed 3, stratified, k 2.*threshold 50%$/,
  );
});

test("the predictions are those of the command", async ({ page }) => {
  await trainOn(page);
  spamlab("evaluate", dataFile, "--predictions", scratchPath("expected.csv"));
  expect(String(await downloadBy(page, "Download predictions"))).toBe(
    readFileSync(scratchPath("expected.csv"), "utf8"),
  );
});

test("bad input names its cause, and the trained model stays usable", async ({ page }) => {
  await trainOn(page);
  for (const [contents, cause] of [
    ["", /empty/],
    [Buffer.alloc(64), /binary/],
    ["spam,win a prize\n".repeat(9), /both classes/],
    ["spam,win a prize\nham,see you soon\n", /too few/],
  ]) {
    await choose(page, scratchFile("bad.csv", contents));
    await expect(page.getByRole("alert")).toHaveText(cause);
  }
  await unfold(page, "Settings");
  await page.getByLabel("Smoothing k").fill("0");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("alert")).toHaveText(/k must be/);
  await expect(page.getByLabel("Smoothing k")).toHaveValue("0");
  await expect(page.getByText("still for the earlier settings")).toBeVisible();
  await type(page, HAM);
  await expect(verdict(page)).toHaveText(/^Ham/);
  await expectReportOf(page);
});
