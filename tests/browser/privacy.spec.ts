import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratchPath } from "../support/files.mjs";
import { mail } from "../support/mail.mjs";
import { serveSite } from "../support/site.mjs";
import {
  data,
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

/** Everything in the page's database, with bytes as Latin-1. */
function storedText(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("spamlab"));
    const values = await result(database.transaction("models").objectStore("models").getAll());
    return JSON.stringify(values, (_, value) =>
      value instanceof Uint8Array ? new TextDecoder("latin1").decode(value) : value,
    );
  });
}

const untilCached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("models, words and corrections survive a reload, until they are forgotten", async ({
  page,
}) => {
  await trainOn(page);
  await type(page, SPAM);
  await press(page, "This is not spam");
  await expect(verdict(page)).toContainText("marked");
  await page.reload();

  await expect(page.getByText("Trained earlier")).toBeVisible();
  await type(page, SPAM);
  await expect(verdict(page)).toHaveText(/^Ham because you marked it/);
  await press(page, "Undo");
  await expect(verdict(page)).toHaveText(/^Spam/);
  await unfold(page, "See what it learned");
  await expect(page.getByRole("list", { name: "Strongest spam words of tuned" })).toContainText(
    "prize",
  );
  const stored = await storedText(page);
  expect(stored).toContain("prize");
  for (const text of [SPAM, data.texts[0]]) expect(stored).not.toContain(text);

  await press(page, "Forget everything");
  await expect(page.getByText("Drop spam.csv here")).toBeVisible();
  expect(await storedText(page)).toBe("[]");
});

test("what format 1 stored still opens", async ({ page }) => {
  const files = ["tuned", "bernoulli", "textbook"].map((name) => [
    ...readFileSync(join(root, "tests", "format-1", `${name}.spamlab`)),
  ]);
  await page.evaluate(async (bytes) => {
    const request = indexedDB.open("spamlab");
    request.onupgradeneeded = () => request.result.createObjectStore("models");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction("models", "readwrite");
    const tunedWords = [{ word: "prize", spam: 1, ham: 0, logOdds: 2 }];
    transaction
      .objectStore("models")
      .put(
        { name: "old.csv", files: bytes.map((file) => new Uint8Array(file)), tunedWords },
        "models-1",
      );
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, files);
  await page.reload();
  await expect(page.getByRole("heading", { name: "old.csv" })).toBeVisible();
  await type(page, "marked as spam");
  await expect(verdict(page)).toHaveText(/^Spam because you marked it/);
});

test("blocked storage does not stop the page", async ({ page, context, site }) => {
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(site.url).origin,
    quotaSize: 1,
  });
  await page.addInitScript(() => {
    for (const [owner, name] of [
      [globalThis, "indexedDB"],
      [navigator, "serviceWorker"],
    ]) {
      Object.defineProperty(owner, name, {
        get() {
          throw new DOMException("Denied.", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Denied.", "SecurityError");
    };
  });
  await trainOn(page);
  await expect(page.getByText("does not allow storage")).toBeVisible();
  await type(page, SPAM);
  await press(page, "This is not spam");
  await expect(verdict(page)).toHaveText(/^Ham because/);
  await press(page, "Forget everything");
  await expect(report(page)).toBeHidden();
});

test("after one visit it works with no network, e-mail too", async ({ page, context, site }) => {
  await untilCached(page);
  site.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await trainOn(page);
  await type(page, mail("Hello", SPAM));
  await expect(page.getByText("Read as an e-mail")).toBeVisible();
});

test("a new release reaches a returning visitor", async ({ page }) => {
  const folder = scratchPath("site");
  cpSync(join(root, "dist", "site"), folder, { recursive: true });
  const site = await serveSite(folder);
  await page.goto(site.url);
  await untilCached(page);
  const edit = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  edit("index.html", "<title>spamlab", "<title>spamlab 2");
  edit("sw.js", /(index\.html["`],revision:["`])/, "$1new");

  await page.reload();
  await press(page, "Reload");
  await expect(page).toHaveTitle("spamlab 2");
  site.close();
});

test("neither the page nor its worker can reach another origin", async ({ page }) => {
  const other = await serveSite();
  await trainOn(page);
  const attempt = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "sent",
      () => "blocked",
    );
  expect(await page.evaluate(attempt, other.url)).toBe("blocked");
  expect(await page.workers()[0].evaluate(attempt, other.url)).toBe("blocked");
  expect(other.requests).toEqual([]);
  other.close();
});
