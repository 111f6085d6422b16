import createCore, { type MainModule } from "#core";
import { compileCore } from "#wasm";
import { type ErrorKind, SpamlabError } from "./errors.ts";

let failure: SpamlabError | undefined;

function throwing(call: (...args: unknown[]) => unknown): typeof call {
  return (...args) => {
    const result = call(...args);
    if (!failure) return result;
    const error = failure;
    failure = undefined;
    throw error;
  };
}

const compiled = await compileCore();
const module = await new Promise<MainModule>((resolve, reject) => {
  createCore({
    instantiateWasm(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => void) {
      WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
    },
    onFailure(kind: ErrorKind, message: string) {
      failure = new SpamlabError(message, kind);
    },
  }).then(resolve, reject);
});

/** The functions of cpp/bindings. */
export const core = Object.fromEntries(
  Object.entries(module)
    .filter(([, value]) => typeof value === "function")
    .map(([name, call]) => [name, throwing(call)]),
) as unknown as MainModule;
