// Bundles the command. Node takes longer to find, link and compile ES modules than the command
// takes to do a small job, so it becomes a few CommonJS chunks, libraries included, with bytecode.

import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { build } from "rolldown";
import { root } from "./process.mjs";

/** @param {string[]} path */
const cli = (...path) => join(root, "dist", "cli", ...path);

/** Node itself loads the first. The rest are too seldom used to be worth the space. */
const WITHOUT_BYTECODE = ["main", "serve", "parquet", "xlsx", "zip", "pako"];

export async function bundleCommand() {
  const { bytecodePath, compileChunk } = await import(pathToFileURL(cli("chunks.js")).href);
  const { output } = await build({
    input: [cli("main.js"), cli("program.js")],
    platform: "node",
    resolve: {
      alias: { "#wasm": cli("wasm-from-file.js"), "../ready/index.js": cli("ready-from-file.js") },
    },
    output: { dir: cli(), cleanDir: true, format: "cjs", strict: true, minify: true },
  });
  writeFileSync(cli("package.json"), JSON.stringify({ type: "commonjs" }));
  chmodSync(cli("main.js"), 0o755);

  for (const { fileName } of output.filter(({ name }) => !WITHOUT_BYTECODE.includes(name ?? ""))) {
    // V8 would leave each function until its first call. Bytecode is tied to the flags it is saved with.
    setFlagsFromString("--no-lazy");
    const script = compileChunk(cli(fileName));
    setFlagsFromString("--lazy");
    writeFileSync(bytecodePath(cli(fileName)), script.createCachedData());
  }
}
