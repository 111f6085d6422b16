// `#wasm` in the command, which no user's bundler moves away from the file.

import { readFileSync } from "node:fs";
import { join } from "node:path";

export function compileCore(): WebAssembly.Module {
  return new WebAssembly.Module(readFileSync(join(__dirname, "../core/core.wasm")));
}
