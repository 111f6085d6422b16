// Gathers the notices of the libraries that are compiled or bundled into what we ship.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, root } from "./lib/process.mjs";

// The readers' libraries come from package.json. These are the page's own.
const PAGE_PACKAGES = ["preact", "@preact/signals", "comlink", "idb-keyval", "workbox-core"];
const HEADERS = { xsimd: "xsimd/xsimd.hpp", xxHash: "xxhash.h", "UTF8-CPP": "utf8.h" };
const RUNTIME = {
  Emscripten: "LICENSE",
  musl: "system/lib/libc/musl/COPYRIGHT",
  "libc++": "system/lib/libcxx/LICENSE.TXT",
};

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/** @type {Map<string, string>} */
const notices = new Map();

/** @param {string} name */
function addPackage(name) {
  if (notices.has(name)) return;
  const folder = join(root, "node_modules", name);
  const { license, dependencies = {} } = JSON.parse(read(folder, "package.json"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  notices.set(name, file ? read(folder, file) : license);
  Object.keys(dependencies).forEach(addPackage);
}

[...PAGE_PACKAGES, ...Object.keys(JSON.parse(read(root, "package.json")).dependencies)].forEach(
  addPackage,
);
for (const [name, header] of Object.entries(HEADERS)) {
  const source = read(`${process.env.SPAMLAB_LIBRARIES}`, header);
  notices.set(name, source.slice(0, source.indexOf("*/") + 2));
}
notices.set("Unicode data", read(root, "scripts", "unicode-license.txt"));
const emscripten = output("em-config", ["EMSCRIPTEN_ROOT"]).trim();
for (const [name, path] of Object.entries(RUNTIME)) {
  // Some distributions of Emscripten keep their notices elsewhere.
  notices.set(
    name,
    existsSync(join(emscripten, path)) ? read(emscripten, path) : "See https://emscripten.org.",
  );
}

const text = [...notices].map(
  ([name, notice]) => `${name}\n${"=".repeat(name.length)}\n\n${notice.trim()}\n`,
);
writeFileSync(join(root, "dist", "site", "licenses.txt"), `\uFEFF${text.join("\n\n")}`);
