import createCore, { type MainModule } from "#core";
import { compileCore } from "#wasm";
import { type ErrorKind, SpamlabError } from "./errors.ts";

function start(): MainModule {
  // Thrown only once the call has returned: an error that unwound through the module would leak
  // its stack and the call's arguments.
  let failure: SpamlabError | undefined;
  const throwing =
    (call: (...args: unknown[]) => unknown): typeof call =>
    (...args) => {
      const result = call(...args);
      if (!failure) return result;
      const error = failure;
      failure = undefined;
      throw error;
    };
  const module = createCore({
    instantiateWasm(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => void) {
      receive(new WebAssembly.Instance(compileCore(), imports));
    },
    onFailure(kind: ErrorKind, message: string) {
      failure = new SpamlabError(message, kind);
    },
  });
  return Object.fromEntries(
    Object.entries(module)
      .filter(([, value]) => typeof value === "function")
      .map(([name, call]) => [name, throwing(call)]),
  ) as unknown as MainModule;
}

/** The functions of cpp/bindings. The first use starts the module, and replaces this stand-in. */
export let core: MainModule = new Proxy({} as MainModule, {
  get(_, name: keyof MainModule) {
    core = start();
    return core[name];
  },
});
