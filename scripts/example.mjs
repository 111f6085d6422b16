// Makes the page's built-in example from the SpamAssassin public mail corpus.

import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import PostalMime from "postal-mime";
import { root } from "./lib/process.mjs";
import { spamAssassinFiles } from "./lib/spamassassin.mjs";

// Keeps the download under 1 MB.
const MOST_CHARACTERS = 480;
// Servers disagree on whether a browser should unpack a .gz file, so the name hides it.
const target = join(root, "build", "example.bin");

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} text */
function shorten(text) {
  const tidy = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return tidy.length > MOST_CHARACTERS ? tidy.slice(0, MOST_CHARACTERS).replace(/ \S*$/, "") : tidy;
}

const inputs = [fileURLToPath(import.meta.url), join(root, "package-lock.json")];
if (inputs.some((input) => modified(input) > modified(target))) {
  /** @type {Map<string, string>} */
  const labelByText = new Map();
  for (const { path, label } of spamAssassinFiles()) {
    const { subject = "", text = "" } = await PostalMime.parse(readFileSync(path));
    if (text.trim()) labelByText.set(`${shorten(subject)}\n${shorten(text)}`.trim(), label);
  }
  const data = [...labelByText].map(([text, label]) => [label, text]);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, gzipSync(Papa.unparse({ fields: ["label", "text"], data }), { level: 9 }));
}
