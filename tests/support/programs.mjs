import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "./files.mjs";

export const command = join(root, "dist", "cli", "main.js");
const roomy = { encoding: "utf8", maxBuffer: 1 << 30 };

export function spamlab(...args) {
  return spawnSync(process.execPath, [command, ...args.map(String)], roomy);
}

export function python(args, input, cwd) {
  return execFileSync(process.env.SPAMLAB_PYTHON, ["-W", "ignore", ...args], {
    ...roomy,
    input,
    cwd,
  });
}

/** Calls a function of tests/sklearn/reference.py once for each set of arguments. */
export function reference(name, calls, shared = {}) {
  const script = join(root, "tests", "sklearn", "reference.py");
  return JSON.parse(python([script, name], JSON.stringify({ calls, shared })));
}
