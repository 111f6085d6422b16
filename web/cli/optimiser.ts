import { setFlagsFromString } from "node:v8";

/** By Node's major version, since V8 complains of a flag that it does not know. 24 gains nothing. */
const FLAGS: Record<number, string> = {
  20: "--interrupt-budget=500000",
  22: "--invocation-count-for-turbofan=15000",
};

/**
 * V8 optimises functions so early that, on a small file, that is up to a third of all the work.
 * Code that loads after this cannot use its bytecode, which is tied to the flags.
 */
export function optimiseLater(): void {
  const flag = FLAGS[Number.parseInt(process.versions.node, 10)];
  if (flag) setFlagsFromString(flag);
}
