import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Dataset } from "spamlab";
import { parseMail } from "../../dist/readers/mail/parse.js";
import { spamAssassinFiles } from "../../scripts/lib/spamassassin.mjs";
import { dataFolder, fromCsv, spamCsv, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";

/** Through CSV and back, so that the strings are laid out as a parser leaves them. */
const asParsed = (data) => fromCsv(Buffer.from(toCsv(data)));

export function shortMessages() {
  return dataFolder
    ? { name: "spam.csv", ...spamCsv() }
    : { name: "Generated SMS", ...asParsed(generate(5500)) };
}

export async function longMessages() {
  const files = spamAssassinFiles();
  const texts = [];
  for (const { path } of files) texts.push((await parseMail(readFileSync(path))).message.text);
  return { name: "SpamAssassin text", texts, labels: files.map(({ label }) => label) };
}

/** Pairs of a name and its messages. */
export function publicCorpora() {
  if (!dataFolder) {
    console.log("The corpora were skipped: SPAMLAB_DATA is not set.");
    return [];
  }
  const folder = join(dataFolder, "corpora");
  return readdirSync(folder)
    .filter((file) => file.endsWith(".csv"))
    .map((file) => [basename(file, ".csv"), fromCsv(readFileSync(join(folder, file)))]);
}

export const otherScripts = () => [
  {
    name: "Generated Cyrillic",
    ...asParsed(generate(5500, { script: "cyrillic" })),
    isUnicode: true,
  },
  {
    name: "Generated Chinese",
    ...asParsed(generate(5500, { script: "chinese" })),
    isUnicode: true,
  },
];

/** About 90 bytes a message, as SMS are. */
export const manyMessages = (count) => generate(count, { seed: 3, words: 21 });

export function splitOf({ texts, labels }) {
  const data = new Dataset(texts, labels);
  const { train, test } = data.split();
  data.dispose();
  const pick = (values, rows) => Array.from(rows, (row) => values[row]);
  return { training: [pick(texts, train), pick(labels, train)], held: pick(texts, test) };
}
