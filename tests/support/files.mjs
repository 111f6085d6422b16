import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import Papa from "papaparse";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The public data sets, which are not part of the project. Tests that need them skip without. */
export const dataFolder = process.env.SPAMLAB_DATA;

let scratch;

/** A path in a folder that lasts as long as this process. */
export function scratchPath(name) {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), "spamlab-"));
    process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  }
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  return join(scratch, name);
}

export function scratchFile(name, contents) {
  writeFileSync(scratchPath(name), contents);
  return scratchPath(name);
}

export function toCsv({ texts, labels }) {
  const data = texts.map((text, row) => [labels[row], text]);
  return Papa.unparse({ fields: ["label", "text"], data });
}

/** Reads a table whose first columns are the label and the text. */
export function fromCsv(bytes, encoding = "utf-8") {
  const csv = new TextDecoder(encoding).decode(bytes, { stream: true });
  const rows = Papa.parse(csv, { delimiter: ",", skipEmptyLines: true }).data.slice(1);
  return { texts: rows.map((row) => row[1]), labels: rows.map((row) => row[0]) };
}

export function example() {
  return fromCsv(gunzipSync(readFileSync(join(root, "build", "example.bin"))));
}

export function spamCsv() {
  return fromCsv(readFileSync(join(dataFolder, "spam.csv")), "windows-1252");
}
