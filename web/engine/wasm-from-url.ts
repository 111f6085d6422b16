export async function compileCore(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("../core/core.wasm", import.meta.url));
  if (!response.ok) throw new Error(`Could not load ${response.url} (HTTP ${response.status}).`);
  // Streaming compilation would fail on servers that lack the WebAssembly media type.
  return WebAssembly.compile(await response.arrayBuffer());
}
