// The page's `#wasm`. A file of its own needs no unpacking.

const response = await fetch(new URL("../../../dist/core/core.wasm", import.meta.url));
if (!response.ok) throw new Error(`Could not load ${response.url} (HTTP ${response.status}).`);
// Streaming compilation would fail on servers that lack the WebAssembly media type.
const compiled = await WebAssembly.compile(await response.arrayBuffer());

export const compileCore = (): WebAssembly.Module => compiled;
