// Runs one program, app/, on the packed package wherever the manual says that it runs.

import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { root, scratchFile, scratchPath } from "../support/files.mjs";
import { chromiumOptions, serveSite } from "../support/site.mjs";
import { folder, installPackage, run } from "./installed.mjs";

const JUDGED = {
  words: ["win", "cash"],
  probability: "0.75",
  label: "ham",
  predicted: ["spam", "ham"],
  refused: true,
};
const READ = { labels: ["spam", "ham"], words: ["prize", "win", "cash"], refused: true };
const ALL = [JUDGED, READ, { predicted: ["spam", "ham"], hasBase: true }];
const MOST_GZIPPED = 110_000;

const tools = scratchPath("tools");
const tool = createRequire(join(tools, "package.json"));
const installed = (path) => join(folder, "node_modules/spamlab", path);
const node = (...args) => JSON.parse(run(process.execPath, args));
const esbuild = (entry, options) =>
  tool("esbuild").build({ absWorkingDir: folder, entryPoints: [entry], bundle: true, ...options });
let browser: Browser;

beforeAll(async () => {
  installPackage();
  cpSync(join(import.meta.dirname, "app"), folder, { recursive: true });
  scratchFile("user/index.html", '<script type="module" src="/main.js"></script>');
  cpSync(join(import.meta.dirname, "tools"), tools, { recursive: true });
  const quietly = ["--prefer-offline", "--no-audit", "--ignore-scripts"];
  run("npm", ["ci", "--include=dev", ...quietly], { cwd: tools });
  browser = await chromium.launch(chromiumOptions);
}, 180_000);
afterAll(() => browser?.close());

/** The first thing that a page logs. */
async function loggedAt(url) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const logged = new Promise((resolve, reject) => {
    page.on("console", (line) => line.type() === "log" && resolve(line.text()));
    page.on("pageerror", reject);
  });
  const [text] = await Promise.all([logged, page.goto(url)]);
  return JSON.parse(text);
}

/** Opens a built folder on a plain server, which names no charset. */
async function loggedBy(built) {
  const site = await serveSite(built);
  onTestFinished(site.close);
  return loggedAt(site.url);
}

function expectOneSmallCore(built) {
  const names = readdirSync(built, { recursive: true }).filter((name) => /\.\w+$/.test(name));
  expect(names.filter((name) => !/\.(js|html|txt)$/.test(name))).toEqual([]);
  const cores = names
    .map((name) => readFileSync(join(built, name)))
    .filter((code) => code.includes("instantiateWasm"));
  expect(cores).toHaveLength(1);
  expect(gzipSync(cores[0]).length).toBeLessThanOrEqual(MOST_GZIPPED);
}

test("Node imports it", () => {
  expect(node("main.js")).toEqual(ALL);
});

test("Node requires it, without a warning, and gets the same copy as by import", () => {
  const program = `
    const spamlab = require("spamlab");
    const readers = require("spamlab/readers");
    const { ready } = require("spamlab/ready");
    process.on("warning", () => process.exit(1));
    require("./job.js").job(spamlab).then(async (judged) => {
      const isSame = spamlab.train === (await import("spamlab")).train &&
        ready === (await import("spamlab/ready")).ready &&
        readers.readMail === (await import("spamlab/readers")).readMail;
      console.log(JSON.stringify([judged, isSame]));
    });`;
  expect(node(scratchFile("user/required.cjs", program))).toEqual([JUDGED, true]);
});

test("the module is compiled once, at its first use", () => {
  const program = `
    let compiled = 0;
    WebAssembly.Module = class extends WebAssembly.Module { count = compiled++ };
    const { tokenize } = require("spamlab");
    const before = compiled;
    ["a", "b"].forEach(tokenize);
    console.log([before, compiled]);`;
  expect(node(scratchFile("user/lazy.cjs", program))).toEqual([0, 1]);
});

test("a bundle that takes only SpamlabError leaves the module out", async () => {
  const entry = scratchFile("user/error.js", 'export { SpamlabError } from "spamlab";');
  const { outputFiles } = await esbuild(entry, { format: "esm", write: false });
  expect(outputFiles[0].text).toContain("SpamlabError");
  expect(outputFiles[0].text.length).toBeLessThan(1000);
});

test("the ready-made filter is at most 200 KB gzipped, and the main entry leaves it out", async () => {
  const filter = readFileSync(installed("dist/core/ready.js"), "utf8");
  expect(gzipSync(filter).length).toBeLessThanOrEqual(200_000);
  const holdsIt = (code) => code.includes(filter.slice(1000, 1100));
  const bundled = async (name) => {
    const entry = scratchFile("user/entry.js", `export * from "${name}";`);
    return (await esbuild(entry, { format: "esm", write: false })).outputFiles[0].text;
  };
  expect(holdsIt(await bundled("spamlab/ready"))).toBe(true);
  expect(holdsIt(await bundled("spamlab"))).toBe(false);
  expect(holdsIt(readFileSync(installed("dist/spamlab.js"), "utf8"))).toBe(false);
});

test("what browsers unpack is the module, byte for byte", () => {
  const program = `
    const { base64, length } = require(${JSON.stringify(installed("dist/core/lzma.js"))});
    const { unpackLzma } = require(${JSON.stringify(installed("dist/engine/lzma.js"))});
    process.stdout.write(unpackLzma(atob(base64), length));`;
  const unpacked = run(process.execPath, [scratchFile("user/unpack.cjs", program)], {
    encoding: "buffer",
  });
  expect(unpacked.equals(readFileSync(installed("dist/core/core.wasm")))).toBe(true);
});

test.each(["node16", "preserve"])("types resolve for import and require under %s", (module) => {
  const program = `
    import { type Label, train } from "spamlab";
    import { readMail } from "spamlab/readers";
    import { ready } from "spamlab/ready";
    export const based = async () => train([], [], { base: await ready() });
    export const judge = async (): Promise<Label[]> =>
      (await train([], [])).predict([await readMail("")]);
    // @ts-expect-error
    train([], ["junk"]);
    // @ts-expect-error
    readMail(1);`;
  const files = ["mts", "cts"].map((type) => scratchFile(`user/typed.${type}`, program));
  const options = ["--noEmit", "--strict", "--target", "es2022", "--module", module];
  const tsc = spawnSync(join(root, "node_modules/.bin/tsc"), [...options, ...files], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});

test("a plain page needs only dist/spamlab.js", async () => {
  cpSync(installed("dist/spamlab.js"), scratchPath("plain/spamlab.js"));
  cpSync(join(folder, "job.js"), scratchPath("plain/job.js"));
  scratchFile(
    "plain/index.html",
    `<script type="module">
      import * as spamlab from "./spamlab.js";
      import { job } from "./job.js";
      console.log(JSON.stringify(await job(spamlab)));
    </script>`,
  );
  expect(await loggedBy(scratchPath("plain"))).toEqual(JUDGED);
  expectOneSmallCore(scratchPath("plain"));
});

for (const version of [5, 6, 7, 8]) {
  const vite = async () => {
    const entry = join(tools, `node_modules/vite${version}/dist/node/index.js`);
    const loaded = await (version === 8 ? import("vite") : tool(entry));
    expect(Number.parseInt(loaded.version, 10)).toBe(version);
    return loaded;
  };
  const config = { root: folder, configFile: false, logLevel: "error" };

  test(`Vite ${version} builds it`, async () => {
    const outDir = scratchPath(`vite${version}`);
    await (await vite()).build({ ...config, base: "./", build: { outDir } });
    expect(await loggedBy(outDir)).toEqual(ALL);
    expectOneSmallCore(outDir);
  });

  test(`Vite ${version} serves it in development`, async () => {
    const server = await (await vite()).createServer({
      ...config,
      cacheDir: `node_modules/.vite${version}`,
      server: { host: "127.0.0.1", port: 0 },
    });
    onTestFinished(() => server.close());
    await server.listen();
    expect(await loggedAt(server.resolvedUrls.local[0])).toEqual(ALL);
  });
}

test.each([
  ["esm", '<script type="module" src="main.js"></script>'],
  ["iife", '<script src="main.js"></script>'],
])("esbuild bundles it for a page as %s", async (format, html) => {
  const outdir = scratchPath(format);
  await esbuild("main.js", { outdir, format, minify: true, splitting: format === "esm" });
  scratchFile(`${format}/index.html`, html);
  expect(await loggedBy(outdir)).toEqual(ALL);
  if (format === "esm") expectOneSmallCore(outdir);
});

test("esbuild bundles it for Node, into a file that needs no other", async () => {
  const outfile = scratchPath("server/main.cjs");
  await esbuild("main.js", { outfile, platform: "node" });
  expect(node(outfile)).toEqual(ALL);
});

test("webpack bundles it", async () => {
  const path = scratchPath("webpack");
  const config = { mode: "production", context: folder, entry: "./main.js", output: { path } };
  const stats = await new Promise((resolve, reject) =>
    tool("webpack")({ ...config, performance: false }, (error, done) =>
      error ? reject(error) : resolve(done),
    ),
  );
  expect([...stats.compilation.errors, ...stats.compilation.warnings]).toEqual([]);
  scratchFile("webpack/index.html", '<script src="main.js"></script>');
  expect(await loggedBy(path)).toEqual(ALL);
  expectOneSmallCore(path);
});

test("workerd runs it", async () => {
  // As Wrangler bundles: with these conditions, and each .wasm import as a module beside the script.
  await esbuild("worker.js", {
    outdir: scratchPath("worker"),
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    loader: { ".wasm": "copy" },
    assetNames: "[name]",
  });
  const config = scratchFile(
    "worker/config.capnp",
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (
      compatibilityDate = "2025-05-05",
      modules = [
        (name = "worker.js", esModule = embed "worker.js"),
        (name = "core.wasm", wasm = embed "core.wasm"),
      ],
    ))]);`,
  );
  expect(JSON.parse(run(tool("workerd").default, ["test", config]))).toEqual(ALL);
});
