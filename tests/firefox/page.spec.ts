import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { evaluate } from "spamlab";
import { data, dataFile, HAM, SPAM } from "../browser/fixtures.ts";
import { toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import { drop, expectText, press, test, textOf, type } from "./fixtures.ts";

async function expectReport(page, options) {
  const { confusion } = (await evaluate(data.texts, data.labels, options)).report();
  const { spamCaught, spamMissed, hamBlocked, hamPassed } = confusion;
  await expectText(page, ".headline").toContain(
    `${spamCaught} of ${spamCaught + spamMissed} spam, and blocks ${hamBlocked} of ${hamBlocked + hamPassed}`,
  );
}

async function expectVerdict(page, text, verdict) {
  await type(page, text);
  await expectText(page, ".verdict").toMatch(verdict);
}

test("a dropped file gives a filter, which is kept, shared by tabs and forgotten", async ({
  open,
}) => {
  const page = await open();
  await drop(page, "dropped.csv", toCsv(data));
  await expectReport(page);
  await expectVerdict(page, HAM, /^Ham/);
  await expectVerdict(page, SPAM, /^Spam/);
  await press(page, "This is not spam");
  await expectText(page, ".verdict").toMatch(/^Ham because/);

  const before = await textOf(page, ".report");
  await page.$eval("input[type=range]", (slider) => {
    slider.value = "-6";
    for (const name of ["input", "change"])
      slider.dispatchEvent(new Event(name, { bubbles: true }));
  });
  const moved = { threshold: 1 / (1 + Math.exp(6)) };
  await expectReport(page, moved);
  expect(await textOf(page, ".report")).not.toBe(before);

  await page.reload();
  await expectReport(page, moved);
  await expectVerdict(page, SPAM, /^Ham because/);

  const tab = await open();
  await expectReport(tab, moved);
  await expectVerdict(tab, SPAM, /^Ham because/);
  await press(tab, "Forget everything");
  for (const each of [tab, page]) await expectText(each, ".report").toBe("");
  await tab.reload();
  await expectText(tab, "main").toContain("Drop spam.csv here");
});

test("a filter is tested on a second file and taught it, which lasts", async ({ open }) => {
  const page = await open();
  await drop(page, "first.csv", toCsv(data));
  await expectReport(page);
  await drop(page, "second.csv", toCsv(generate(100, { seed: 5 })));
  await expectText(page, "main").toContain("Test “first.csv” on these");
  await press(page, "Test “first.csv” on these");
  await expectText(page, ".new-test").toContain("on all of second.csv (100 messages)");
  await press(page, "Teach “first.csv” these");
  await expectText(page, ".current").toContain("first.csv + second.csv");
  await page.reload();
  await expectText(page, ".data").toContain("420 messages");
});

test("the ready-made filter judges, and a chosen file trains, with no network, after one visit", async ({
  open,
  site,
}) => {
  const page = await open();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  site.close();
  await page.reload();
  await page.waitForSelector("textarea");
  await expectVerdict(page, SPAM, /chance of spam/);
  await press(page, "This is not spam");
  await expectText(page, ".verdict").toMatch(/^Ham because/);
  await page.reload();
  await expectVerdict(page, SPAM, /^Ham because/);
  await (await page.waitForSelector("input[type=file]")).uploadFile(dataFile);
  await expectReport(page);
});

test("reloads that cut off the classifier's files leave a page that works", async ({ open }) => {
  const page = await open();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  for (let pause = 0; pause < 100; pause += 12) {
    await page.reload();
    await setTimeout(pause);
  }
  await expectVerdict(page, SPAM, /chance of spam/);
  await drop(page, "dropped.csv", toCsv(data));
  await expectReport(page);
});
