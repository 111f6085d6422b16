import { statSync } from "node:fs";
import { join } from "node:path";
import { root, run, StepError } from "./process.mjs";

/** @param {string} path */
function modified(path) {
  return statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

export function installPackages() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
    throw new StepError(
      `Building spamlab needs Node 20.19, 22.12 or later, and this is ${process.version}. ` +
        "Install the current release from https://nodejs.org, then run this command again.",
    );
  }
  // npm runs `prepare` once it has installed the packages itself.
  if (process.env.npm_lifecycle_event === "prepare" && modified("node_modules/vite")) return;
  if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-dry-run"]);
  }
}
