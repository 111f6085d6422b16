// Makes the package's JavaScript and types from web/ and the compiled module in dist/core.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { bundleCommand } from "./lib/command.mjs";
import { main, root, runPackage } from "./lib/process.mjs";
import { trainReady } from "./lib/ready.mjs";
import { install } from "./lib/toolchain.mjs";

/** @param {string[]} path */
const dist = (...path) => join(root, "dist", ...path);

/**
 * Writes a module of constants, with its types.
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
function writeConstants(name, values) {
  const entries = Object.entries(values);
  const code = entries.map(([key, value]) => `export const ${key} = ${JSON.stringify(value)};\n`);
  const types = entries.map(([key, value]) => `export declare const ${key}: ${typeof value};\n`);
  writeFileSync(dist(`${name}.js`), code.join(""));
  writeFileSync(dist(`${name}.d.ts`), types.join(""));
}

/**
 * The form that web/engine/lzma.ts reads. Base64 survives any minifier and any page's charset.
 * @param {Buffer} input
 */
function lzma(input) {
  const options = ["--format=raw", "--lzma1=preset=9e,dict=4MiB,lc=3,lp=0,pb=0", "--stdout"];
  // An empty environment keeps XZ_OPT out of it.
  const packed = execFileSync(join(install("xz"), "bin", "xz"), options, { input, env: {} });
  return { base64: packed.toString("base64"), length: input.length };
}

function inlineCore() {
  const wasm = readFileSync(dist("core", "core.wasm"));
  writeConstants("core/base64", { base64: wasm.toString("base64") });
  writeConstants("core/lzma", lzma(wasm));
  // Emscripten does not declare the function that CMakeLists.txt wraps its code in.
  const factory = "\nexport default function createCore(hooks: object): MainModule;\n";
  appendFileSync(dist("core", "core.d.ts"), factory);
}

/** Node's `require` loads the ES modules, but TypeScript's may only see types marked as CommonJS. */
function copyTypesForRequire() {
  for (const folder of ["core", "engine", "readers", "ready"]) {
    for (const name of readdirSync(dist(folder), { recursive: true, encoding: "utf8" })) {
      if (name.endsWith(".d.ts")) cpSync(dist(folder, name), dist("require", folder, name));
    }
  }
  const scope = { type: "commonjs", imports: { "#core": "./core/core.js" } };
  writeFileSync(dist("require", "package.json"), JSON.stringify(scope));
}

await main(async () => {
  inlineCore();
  // The compiler needs the filter's types, and training it needs the compiled engine.
  writeConstants("core/ready", { base64: "" });
  // An earlier bundle would mark the new files as CommonJS.
  rmSync(dist("cli"), { recursive: true, force: true });
  runPackage("tsc", ["--project", "web"]);
  const ready = await trainReady();
  writeConstants("core/ready", { base64: ready.toString("base64") });
  writeFileSync(join(root, "build", "ready.spamlab"), ready);
  writeFileSync(dist("core", "ready.spamlab"), ready);
  await bundleCommand();
  copyTypesForRequire();
  await build({
    input: dist("engine", "index.js"),
    platform: "browser",
    output: { file: dist("spamlab.js"), minify: true },
  });
});
