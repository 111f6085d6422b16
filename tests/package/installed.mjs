import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, scratchFile } from "../support/files.mjs";

/** A user's project, outside the checkout. */
export const folder = dirname(scratchFile("user/package.json", '{ "type": "module" }'));

export const run = (program, args, options) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe", ...options });

/** Packs the package and installs it in that project. Returns npm's listing of the tarball. */
export function installPackage() {
  // Packing a copy skips `prepare`, which would rebuild dist/ under the other tests.
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const copy = dirname(
    scratchFile("copy/package.json", JSON.stringify({ ...manifest, scripts: {} })),
  );
  cpSync(join(root, "dist"), join(copy, "dist"), { recursive: true });
  scratchFile("copy/dist/site/spam.csv", "private");
  const [packed] = Object.values(JSON.parse(run("npm", ["pack", "--json"], { cwd: copy })));
  run("npm", ["install", "--prefer-offline", "--no-audit", join(copy, packed.filename)]);
  return packed;
}
