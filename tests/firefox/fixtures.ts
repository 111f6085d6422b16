// Playwright drives only its own build of Firefox, so Puppeteer drives the stock one.

import { once } from "node:events";
import { createServer } from "node:net";
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { serveSite } from "../support/site.mjs";

/** Loopback addresses bypass a proxy. All else, such as Firefox's own updates, ends at this one. */
const withoutNetwork = (port) => ({
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": port,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
});

/** Firefox logs this of each request that a reload cuts off. No script of the page threw it. */
const CUT_OFF =
  /^Failed to load .* A ServiceWorker intercepted the request and encountered an unexp/;

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    site.close();
  },
  /** Opens the site in a new tab. */
  open: async ({ site }, use) => {
    const deadEnd = createServer((socket) => socket.destroy());
    await once(deadEnd.listen(0, "127.0.0.1"), "listening");
    const { SPAMLAB_FIREFOX, SPAMLAB_FIREFOX_LIBRARIES } = process.env;
    const firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath: SPAMLAB_FIREFOX,
      env: {
        ...process.env,
        ...(SPAMLAB_FIREFOX_LIBRARIES && { LD_LIBRARY_PATH: SPAMLAB_FIREFOX_LIBRARIES }),
      },
      extraPrefsFirefox: {
        ...withoutNetwork(deadEnd.address().port),
        // These would stand in for the offline copy.
        "browser.cache.disk.enable": false,
        "browser.cache.memory.enable": false,
      },
    });
    const errors = [];
    await use(async () => {
      const page = await firefox.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      await page.goto(site.url);
      await page.waitForSelector("main");
      return page;
    });
    await firefox.close();
    deadEnd.close();
    expect(errors.filter((message) => !CUT_OFF.test(message))).toEqual([]);
  },
});

export const textOf = (page, selector) =>
  page.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);

export const expectText = (page, selector) => expect.poll(() => textOf(page, selector));

export const press = (page, name) =>
  page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();

export const type = (page, text) => page.locator("textarea").fill(text);

export const drop = (page, name, contents) =>
  page.$eval(
    "main",
    (main, fileName, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], fileName));
      main.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    name,
    contents,
  );
