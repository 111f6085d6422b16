import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import Papa from "papaparse";
import { scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { spamlab } from "../support/programs.mjs";
import { chromiumOptions, serveSite } from "../support/site.mjs";
import { generated, longMessages, shortMessages, toLabel } from "./inputs.mjs";
import { duration, median, printRow } from "./measure.mjs";

const PATIENCE = 60_000;

/** Runs in the page. Its clock leaves out the time that Playwright takes. */
function instrument(patience) {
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
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${selector} did not change.`)), patience);
      const startClock = () => {
        const start = performance.now();
        const before = document.querySelector(selector)?.textContent;
        const observer = new MutationObserver(() => {
          const now = document.querySelector(selector)?.textContent;
          if (now === before || !now?.includes(text ?? "")) return;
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

async function open(browser) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.addInitScript(instrument, PATIENCE);
  return {
    page,
    site: await serveSite(),
    choose: (path) => page.locator("input[type=file]").first().setInputFiles(path),
    press: (name) => page.getByRole("button", { name }).first().click(),
  };
}

async function visit(browser, path, { texts }) {
  const { page, site, choose, press } = await open(browser);
  // The offline copy is made meanwhile, but the report waits only for these, less the ready-made filter.
  const asked = new Set();
  page.on("request", (request) => asked.add(request.url().replace(/^http:\/\/[^/]+/, "")));
  await page.goto(site.url);
  const opening = await page.evaluate(() => globalThis.firstVerdict);
  await page.waitForTimeout(500);
  const figures = {
    "Opening to a first verdict": opening,
    "Drop to report": await timed(page, ["change", ".report"], () => choose(path)),
  };
  const sizeOf = (requests) =>
    `${Math.round(requests.reduce((sum, { body = "" }) => sum + gzipSync(body).length, 0) / 1000)} KB`;
  figures["Needed by then, gzipped"] = sizeOf(
    [...asked]
      .filter((url) => !url.endsWith(".spamlab"))
      .map((url) => site.requests.find((each) => each.url === url) ?? {}),
  );

  const box = page.getByRole("textbox", { name: "Message", exact: true });
  // One of its own messages, since an unfamiliar one gets no reasons.
  const typed = texts.find((text) => text.length > 100).slice(0, 200);
  await timed(page, ["input", ".coloured"], () => box.fill(`${typed} `));
  const keys = [];
  for (const key of "orseeyouatlunch")
    keys.push(await timed(page, ["input", ".coloured"], () => box.press(key)));
  figures["Keystroke to verdict and reasons"] = median(keys);
  figures["Correct a message"] = await timed(page, ["click", ".verdict", "corrected"], () =>
    press("This is spam"),
  );
  figures["List a cell's messages"] = await timed(page, ["click", ".excerpt"], () =>
    press("let through"),
  );
  const unfold = (name) => page.locator("summary", { hasText: name }).click();
  figures["Follow the five functions"] = await timed(page, ["click", ".sums"], () =>
    unfold("Follow the five functions"),
  );
  if (texts.length > 100_000) {
    await choose(path);
    await page.getByRole("progressbar").first().waitFor();
    figures.Cancel = await timed(page, ["click", ".notices"], () => press("Cancel"));
  } else {
    await unfold("Cross-validation");
    figures["Cross-validate all three"] = await timed(
      page,
      ["click", "main", "Five folds, pooled"],
      () => press("Run five folds"),
    );
  }
  const longest = await page.evaluate(() => globalThis.longestTask);
  figures["Longest main-thread task"] = longest || "under 50 ms";
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  figures["Transferred with the offline copy"] = sizeOf(site.requests);
  await page.close();
  site.close();
  return figures;
}

/** Each step is its name, what to time it from and to, and the act. One with no name only prepares. */
async function printSteps(browser, title, stepsOn) {
  const opened = await open(browser);
  const { page, site } = opened;
  await page.goto(site.url);
  await page.evaluate(() => globalThis.firstVerdict);
  const figures = {};
  for (const [name, span, act] of stepsOn(opened)) {
    const ms = await timed(page, span, act);
    if (name) figures[name] = [...(figures[name] ?? []), ms];
    // The page ignores a key that comes before it has drawn.
    await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  printRow([title, "Time"], true);
  for (const [name, all] of Object.entries(figures)) printRow([name, duration(median(all))]);
  await page.close();
  site.close();
}

const withFile =
  (path, more) =>
  ({ page, choose, press }) => [
    ["", ["change", ".report"], () => choose(path)],
    [
      "Read more messages",
      ["change", "main", "” on these"],
      () => page.getByLabel("Choose labelled files").setInputFiles(more),
    ],
    ["Test on them", ["click", ".new-test", "Copy this test"], () => press(/^Test “/)],
    ["Teach them", ["click", ".filters h3", " + "], () => press(/^Teach “/)],
  ];

const onBase =
  (path) =>
  ({ page, choose, press }) => [
    ["", ["change", ".report"], () => choose(path)],
    ["", ["click", "main"], () => page.locator("summary", { hasText: "Settings" }).click()],
    [
      "Build on the ready-made filter",
      ["change", "main", "It builds on the ready-made filter"],
      () => page.getByLabel("Build tuned on").click(),
    ],
    [
      "Review suspect labels",
      ["click", ".asked[aria-busy=false]"],
      () => press("Review suspect labels"),
    ],
  ];

const comparing =
  (path, results) =>
  ({ page, choose }) => [
    ["", ["change", ".report"], () => choose(path)],
    ["", ["change", ".report"], () => page.getByRole("radio", { name: "bernoulli" }).check()],
    [
      "",
      ["click", "main", "Compare with mine"],
      () => page.locator("summary", { hasText: "Follow the five functions" }).click(),
    ],
    [
      "Compare with mine",
      ["change", ".comparison", "identical"],
      () => page.getByLabel("Your results").setInputFiles(results),
    ],
  ];

const labelling =
  (path) =>
  ({ page, choose, press }) => [
    ["", ["change", "main", "Label them here"], () => choose(path)],
    ["First message", ["click", ".asked[aria-busy=false]"], () => press("Label them here")],
    ...Array.from("snnnn".repeat(4), (key) => [
      "Next message",
      ["keydown", ".asked[aria-busy=false]"],
      () => page.keyboard.press(key),
    ]),
  ];

export async function page() {
  const browser = await chromium.launch(chromiumOptions);
  const inputs = [shortMessages(), await longMessages(), generated(1_000_000)];
  const paths = inputs.map((input, at) => scratchFile(`page-${at}.csv`, toCsv(input)));
  const columns = [];
  for (const [at, path] of paths.entries()) {
    const visits = [];
    for (let left = at === 0 ? 3 : 1; left > 0; left--)
      visits.push(await visit(browser, path, inputs[at]));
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
  const [short] = inputs;
  const more = generated(5000);
  const morePath = scratchFile("more.csv", toCsv(more));
  await printSteps(browser, `${short.name}, then ${more.name}`, withFile(paths[0], morePath));
  await printSteps(browser, short.name, onBase(paths[0]));
  const results = scratchPath("predictions.csv");
  spamlab("evaluate", paths[0], "--model", "bernoulli", "--predictions", results);
  await printSteps(browser, `${short.name} and its predictions`, comparing(paths[0], results));
  const { name, texts } = toLabel();
  const rows = texts.map((message, id) => ({ id, message }));
  await printSteps(
    browser,
    `Labelling ${name}`,
    labelling(scratchFile("form.csv", Papa.unparse(rows))),
  );
  await browser.close();
}
