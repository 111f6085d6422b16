// `#wasm` in Node, where starting quickly matters more than size.

import { base64 } from "#core/base64";

export function compileCore(): WebAssembly.Module {
  return new WebAssembly.Module(Buffer.from(base64, "base64"));
}
