// Installs the package as its users do, outside the checkout, and runs the docs' examples there.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { example, root, scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { chromiumOptions } from "../support/site.mjs";
import { folder, installPackage, run } from "./installed.mjs";

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));
const blocksIn = (page, language) =>
  [
    ...readFileSync(join(root, page), "utf8").matchAll(
      new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"),
    ),
  ].map((match) => match[1]);
const SNIPPET = readFileSync(join(root, "web/app/site-snippet.txt"), "utf8");
let packed = { files: [] };

beforeAll(() => {
  packed = installPackage();
  scratchFile("user/spam.csv", toCsv(example()));
  scratchFile("user/new.csv", "text\nWin a prize\n");
  run("npx", ["spamlab", "train", "spam.csv", "-o", "filter.spamlab"]);
}, 180_000);

test("a private spam.csv never enters the package", () => {
  const paths = packed.files.map(({ path }) => path);
  expect(paths).toContain("dist/site/index.html");
  expect(paths).not.toContain("dist/site/spam.csv");
});

test("the installed command serves the site", async () => {
  const server = spawn(join(folder, "node_modules/.bin/spamlab"), ["serve", "--port", "0"]);
  onTestFinished(() => void server.kill());
  const url = String(await once(server.stdout, "data")).trim();
  expect(await (await fetch(url)).text()).toContain("<title>spamlab");
});

test("the docs' JavaScript runs, and prints what it says", () => {
  const blocks = pages.flatMap((page) => blocksIn(page, "js"));
  expect(blocks).toContain(SNIPPET);
  const runnable = blocks.filter((block) => block !== SNIPPET && !block.includes(".listen("));
  expect(runnable.length).toBeGreaterThan(1);
  const files = runnable.map((block, at) => scratchFile(`user/example-${at}.js`, block));
  for (const [at, block] of runnable.entries()) {
    const promised = [...block.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(
      (match) => `${match[1]}\n`,
    );
    expect(run(process.execPath, [files[at]], { env: { NO_COLOR: "1" } })).toBe(promised.join(""));
  }
});

test("the docs' commands run", () => {
  const commands = pages
    .flatMap((page) => blocksIn(page, "sh"))
    .flatMap((block) => block.match(/^npx spamlab (?!serve).*/gm) ?? []);
  expect(commands.length).toBeGreaterThan(3);
  for (const line of commands) expect(() => run("sh", ["-c", line]), line).not.toThrow();
});

test("a Vite app that follows the docs classifies in Chromium, and stays small", async () => {
  scratchFile("user/main.js", SNIPPET);
  scratchFile(
    "user/index.html",
    '<form><input name="message"></form><script type="module" src="/main.js"></script>',
  );
  cpSync(join(folder, "filter.spamlab"), scratchPath("user/public/filter.spamlab"));
  const config = { root: folder, configFile: false, logLevel: "error" };
  const { output } = await build(config);
  const shipped = output.filter(({ fileName }) => fileName !== "index.html");
  expect(
    shipped.reduce((sum, file) => sum + gzipSync(file.code ?? file.source).length, 0),
  ).toBeLessThanOrEqual(110_000);
  expect(shipped.flatMap((file) => file.moduleIds ?? []).join()).not.toMatch(
    /readers|papaparse|preact/,
  );

  const browser = await chromium.launch(chromiumOptions);
  onTestFinished(() => browser.close());
  const local = { host: "127.0.0.1", port: 0 };
  for (const server of [
    await preview({ ...config, preview: local }),
    await (await createServer({ ...config, server: local })).listen(),
  ]) {
    onTestFinished(() => server.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction(() => new FormData(document.forms[0]).has("review"));
    const isBlocked = (text) =>
      page.evaluate((value) => {
        document.forms[0].elements.message.value = value;
        return new FormData(document.forms[0]).get("review") === "true";
      }, text);
    expect(await isBlocked("Make money fast! Click here for your FREE mortgage quote")).toBe(true);
    expect(await isBlocked("Re: the patch fixes the build, but I have not tried it yet")).toBe(
      false,
    );
  }
});
