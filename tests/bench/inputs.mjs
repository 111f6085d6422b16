import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Dataset } from "spamlab";
import { parseMail } from "../../dist/readers/mail/parse.js";
import { spamAssassinFiles } from "../../scripts/lib/spamassassin.mjs";
import { dataFolder, fromCsv, spamCsv, toCsv } from "../support/files.mjs";
import { generate, ofClass, seeded } from "../support/messages.mjs";

/** SPAMLAB_BENCH_SCALE=0.02 shrinks the large inputs, to check quickly that a part runs. */
const scale = Number(process.env.SPAMLAB_BENCH_SCALE ?? 1);
const scaled = (count) => Math.ceil(count * scale);
const counted = (count, what) => `${count.toLocaleString("en")} ${what}`;

/** Through CSV and back, so that the strings are laid out as a parser leaves them. */
const asParsed = (data) => fromCsv(Buffer.from(toCsv(data)));

export function shortMessages() {
  return dataFolder
    ? { name: "spam.csv", path: join(dataFolder, "spam.csv"), ...spamCsv() }
    : { name: "Generated SMS", ...asParsed(generate(5500)) };
}

export const mailFiles = () => spamAssassinFiles().filter((_, at) => scaled(at + 1) > scaled(at));

let long;

export async function longMessages() {
  if (long) return long;
  const files = mailFiles();
  const texts = [];
  for (const { path } of files) texts.push((await parseMail(readFileSync(path))).message.text);
  long = { name: "SpamAssassin text", texts, labels: files.map(({ label }) => label) };
  return long;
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

/** Real messages of other kinds, which show whether a gain holds beyond SMS and SpamAssassin. */
export const otherCorpora = () =>
  publicCorpora()
    .filter(([name]) => ["enron", "instagram", "youtube"].includes(name))
    .map(([name, data]) => ({ name: `${name}.csv`, ...data }));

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

export function generated(fullCount) {
  const count = scaled(fullCount);
  return { name: counted(count, "generated SMS"), ...manyMessages(count) };
}

/** Each is the start of one short message and the end of another of its class. */
export function recombined(fullCount) {
  const short = shortMessages();
  const random = seeded(5);
  const any = (values) => values[Math.floor(random() * values.length)];
  const wordsOf = (label) => ofClass(short, label).map((text) => text.split(" "));
  const pools = { spam: wordsOf("spam"), ham: wordsOf("ham") };
  const labels = Array.from({ length: scaled(fullCount) }, () => any(short.labels));
  const texts = labels.map((label) => {
    const [start, end, cut] = [any(pools[label]), any(pools[label]), random()];
    const words = [...start.slice(0, cut * start.length), ...end.slice(cut * end.length)];
    return words.join(" ");
  });
  return { name: counted(labels.length, `recombined from ${short.name}`), texts, labels };
}

export function repeated({ name, texts, labels }, count) {
  const again = (values) => Array(count).fill(values).flat();
  return {
    name: `${name}, ${count} times`,
    texts: again(texts).map((text, row) => `${text} ${row}`),
    labels: again(labels),
  };
}

/** What the labelling queue is timed on. */
export const toLabel = () => recombined(20_000);

export function splitOf({ texts, labels }) {
  const data = new Dataset(texts, labels);
  const { train, test } = data.split();
  data.dispose();
  const pick = (values, rows) => Array.from(rows, (row) => values[row]);
  return {
    training: [pick(texts, train), pick(labels, train)],
    held: pick(texts, test),
    heldLabels: pick(labels, test),
  };
}
