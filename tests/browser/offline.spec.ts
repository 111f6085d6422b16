import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { root, scratchPath } from "../support/files.mjs";
import { mail } from "../support/mail.mjs";
import { serveSite } from "../support/site.mjs";
import { expect, press, report, SPAM, trainOn, type, verdict } from "./fixtures.ts";

const untilCached = (page) =>
  page.waitForFunction(() => {
    const { state, scriptURL } = navigator.serviceWorker.controller ?? {};
    return state === "activated" && scriptURL === new URL("sw.js", location.href).href;
  });

async function disconnect(page, site) {
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("after the shortest visit it works with no network, with a query and e-mail too", async ({
  page,
}) => {
  const site = await serveSite();
  // With the page's clock stopped, nothing that it puts off can happen.
  await page.addInitScript(() => {
    if (!location.search) globalThis.setTimeout = () => 0;
  });
  await page.goto(site.url);
  await expect.poll(() => site.requests.some(({ url }) => url.endsWith("sw.js"))).toBe(true);
  // A page of the same origin can watch the copy being made, and makes none itself.
  await page.goto(new URL("icon.svg", site.url).href);
  await untilCached(page);
  await disconnect(page, site);
  await page.goto(`${site.url}?from=a-friend`);
  await type(page, SPAM);
  await expect(verdict(page)).toHaveText(/chance of spam/);
  await trainOn(page);
  await type(page, mail("Hello", SPAM));
  await expect(page.getByText("Read as an e-mail")).toBeVisible();
});

test("the manual opens with no network, with its picture", async ({ page }) => {
  const site = await serveSite();
  await page.goto(site.url);
  await untilCached(page);
  await disconnect(page, site);
  for (const name of ["Manual", "Install", "The page"])
    await page.getByRole("navigation").getByRole("link", { name }).click();
  await expect(page.getByRole("heading", { name: "Using the page" })).toBeVisible();
  await expect(page.getByRole("img").first()).not.toHaveJSProperty("naturalWidth", 0);
  await page.getByRole("link", { name: "Open spamlab" }).click();
  await expect(page.getByText("Drop spam.csv here")).toBeVisible();
});

test("an example that was loaded before the offline copy is kept too", async ({ page }) => {
  const site = await serveSite();
  await page.addInitScript(() => {
    if (!location.search) navigator.serviceWorker.register = () => new Promise(() => {});
  });
  await page.goto(site.url);
  await press(page, "Try the example");
  await expect(report(page)).toBeVisible();
  await press(page, "Forget everything");
  await expect(report(page)).toBeHidden();
  await page.goto(`${site.url}?later`);
  await untilCached(page);
  await disconnect(page, site);
  await press(page, "Try the example");
  await expect(report(page)).toBeVisible();
});

test("the offline copy starts with what the first report needs, and never holds it up", async ({
  page,
  context,
}) => {
  const site = await serveSite(undefined, /\/(pako|parquet|xlsx|zip)-/);
  const copied = [];
  context.on("request", (request) => request.serviceWorker() && copied.push(request.url()));
  await page.goto(site.url);
  await expect.poll(() => copied.join()).toMatch(/\/(pako|parquet|xlsx|zip)-/);
  const names = copied.flatMap((url) => /assets\/([a-z]+)-/.exec(url)?.[1] ?? []);
  expect(names.slice(0, 4).sort()).toEqual(["core", "index", "index", "main"]);
  await trainOn(page);
  site.close();
});

for (const order of [
  [".", ".."],
  ["..", "."],
]) {
  test(`two copies on one origin both work offline: ${order.join(" then ")}`, async ({ page }) => {
    const site = await serveSite();
    const copies = order.map((folder) => new URL(folder, site.url).href);
    for (const url of copies) {
      await page.goto(url);
      await untilCached(page);
      await expect(page.getByRole("button", { name: "Reload" })).toBeHidden();
    }
    await disconnect(page, site);
    for (const url of copies) {
      await page.goto(url);
      await expect(page.getByText("Drop spam.csv here")).toBeVisible();
      await trainOn(page);
    }
  });
}

test("a new release reaches a returning visitor", async ({ page }) => {
  const folder = scratchPath("site");
  cpSync(join(root, "dist", "site"), folder, { recursive: true });
  const site = await serveSite(folder);
  const edit = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  let release = 1;
  // The browser decides when a new service worker takes over, and may put it off to a later visit.
  await expect(async () => {
    await page.goto("about:blank");
    await page.goto(site.url);
    await untilCached(page);
    release++;
    edit("index.html", /<title>[^<]*/, `<title>spamlab ${release}`);
    edit("sw.js", /(index\.html["`],revision:["`])/, "$1new");

    await page.reload();
    await page.getByRole("button", { name: "Reload" }).click({ timeout: 10_000 });
    await expect(page).toHaveTitle(`spamlab ${release}`, { timeout: 5000 });
  }).toPass({ timeout: 90_000 });
  site.close();
});
