import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { scratchFile, toCsv } from "../support/files.mjs";
import { chromiumOptions, serveSite } from "../support/site.mjs";
import { longMessages, manyMessages, shortMessages } from "./inputs.mjs";
import { duration, median, printRow } from "./measure.mjs";

/** Runs in the page. Its clock leaves out the time that Playwright takes. */
function instrument() {
  globalThis.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const task of list.getEntries())
      globalThis.longestTask = Math.max(globalThis.longestTask, task.duration);
  }).observe({ type: "longtask" });
  // A visitor who presses a sample as soon as there is one.
  globalThis.firstVerdict = new Promise((resolve) => {
    let sample;
    const observer = new MutationObserver(() => {
      if (!sample) {
        sample = document.querySelector(".ready-samples button");
        sample?.click();
      }
      if (!document.querySelector(".verdict strong")) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, childList: true });
  });
  globalThis.timeFrom = (type, selector, text) =>
    new Promise((resolve) => {
      const startClock = () => {
        const start = performance.now();
        const before = document.querySelector(selector)?.textContent;
        const observer = new MutationObserver(() => {
          const now = document.querySelector(selector)?.textContent;
          if (now === before || (text && !now?.includes(text))) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      };
      addEventListener(type, startClock, { capture: true, once: true });
    });
}

/** From the next event of this type to the change in that element. */
async function timed(page, [type, selector, text], act) {
  await page.evaluate(
    (args) => {
      globalThis.timing = globalThis.timeFrom(...args);
    },
    [type, selector, text],
  );
  await act();
  return page.evaluate(() => globalThis.timing);
}

async function visit(browser, path) {
  const site = await serveSite();
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.addInitScript(instrument);
  // The offline copy is made meanwhile, but the report waits only for these, less the ready-made filter.
  const asked = new Set();
  page.on("request", (request) => asked.add(request.url().replace(/^http:\/\/[^/]+/, "")));
  await page.goto(site.url);
  const opening = await page.evaluate(() => globalThis.firstVerdict);
  await page.waitForTimeout(500);
  const choose = () => page.locator("input[type=file]").first().setInputFiles(path);
  const button = (name) => page.getByRole("button", { name }).first();
  const figures = {
    "Opening to a first verdict": opening,
    "Drop to report": await timed(page, ["change", ".report"], choose),
  };
  const sizeOf = (requests) =>
    `${Math.round(requests.reduce((sum, { body = "" }) => sum + gzipSync(body).length, 0) / 1000)} KB`;
  figures["Needed by then, gzipped"] = sizeOf(
    [...asked]
      .filter((url) => !url.endsWith(".spamlab"))
      .map((url) => site.requests.find((each) => each.url === url) ?? {}),
  );

  const box = page.getByRole("textbox", { name: "Message" });
  await timed(page, ["input", ".coloured"], () => box.fill("Call now to claim your free prize "));
  const keys = [];
  for (const key of "orseeyouatlunch")
    keys.push(await timed(page, ["input", ".coloured"], () => box.press(key)));
  figures["Keystroke to verdict and reasons"] = median(keys);
  figures["Correct a message"] = await timed(page, ["click", ".verdict", "corrected"], () =>
    button("This is spam").click(),
  );
  figures["List a cell's messages"] = await timed(page, ["click", ".excerpt"], () =>
    button("let through").click(),
  );
  await page.getByText("Cross-validation").click();
  if (figures["Drop to report"] < 3000) {
    figures["Cross-validate all three"] = await timed(
      page,
      ["click", "main", "Five folds, pooled"],
      () => button("Run five folds").click(),
    );
  } else {
    await choose();
    await page.getByRole("progressbar", { name: "Training tuned" }).waitFor();
    figures.Cancel = await timed(page, ["click", ".notices"], () => button("Cancel").click());
  }
  const longest = await page.evaluate(() => globalThis.longestTask);
  figures["Longest main-thread task"] = longest || "under 50 ms";
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  figures["Transferred with the offline copy"] = sizeOf(site.requests);
  await page.close();
  site.close();
  return figures;
}

export async function page() {
  const browser = await chromium.launch(chromiumOptions);
  const inputs = [
    shortMessages(),
    await longMessages(),
    { name: "1,000,000 generated SMS", ...manyMessages(1_000_000) },
  ];
  const paths = inputs.map((input, at) => scratchFile(`page-${at}.csv`, toCsv(input)));
  const columns = [];
  for (const [at, path] of paths.entries()) {
    const visits = [];
    for (let left = at === 0 ? 5 : 1; left > 0; left--) visits.push(await visit(browser, path));
    columns.push(visits);
  }
  printRow(
    [`The page, in Chromium ${browser.version().split(".")[0]}`, ...inputs.map(({ name }) => name)],
    true,
  );
  const cell = (values) => {
    const numbers = values.filter((value) => typeof value === "number");
    return numbers.length > 0 ? duration(median(numbers)) : (values[0] ?? "–");
  };
  for (const name of new Set(columns.flat().flatMap(Object.keys))) {
    printRow([name, ...columns.map((visits) => cell(visits.map((figures) => figures[name])))]);
  }
  await browser.close();
}
