// `#wasm` in workerd, which compiles no bytes at run time, and imports a .wasm file compiled.

// @ts-expect-error: TypeScript knows no such import.
import compiled from "../core/core.wasm";

export const compileCore = (): WebAssembly.Module => compiled;
