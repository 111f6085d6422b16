import { readFileSync } from "node:fs";

export function compileCore(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(readFileSync(new URL("../core/core.wasm", import.meta.url)));
}
