// Loads the pieces of the bundled command, with the bytecode that the build compiled for them.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** V8 refuses another V8's bytecode, but cannot tell apart the patches that Node makes to it. */
export const bytecodePath = (path: string): string =>
  `${path}.${process.version}-${process.platform}-${process.arch}.bin`;

/** With no bytecode, or with some that V8 refuses, this compiles the source as `require` would. */
export function compileChunk(path: string): Script {
  const bytecode = bytecodePath(path);
  return new Script(
    `(function (exports, require, __filename, __dirname) {${readFileSync(path, "utf8")}\n})`,
    {
      filename: path,
      cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
    },
  );
}

const loaded = new Map<string, object>();

export function loadChunk(name: string): object {
  if (!name.startsWith("./")) return require(name);
  let exported = loaded.get(name);
  if (!exported) {
    exported = {};
    loaded.set(name, exported);
    const path = join(__dirname, name);
    compileChunk(path).runInThisContext()(exported, loadChunk, path, __dirname);
  }
  return exported;
}
