// `#wasm` in browsers. Plain base64 would gzip to a third more than the bytes do; this, to a fifth less.

import { base64, length } from "#core/lzma";
import { unpackLzma } from "./lzma.ts";

export function compileCore(): WebAssembly.Module {
  return new WebAssembly.Module(unpackLzma(atob(base64), length));
}
