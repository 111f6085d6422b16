// Tries disguised messages on `tuned` and on scikit-learn's character SVM.

import { readFileSync } from "node:fs";
import { parseMail } from "../../dist/readers/mail/parse.js";
import { spamAssassinFiles } from "../../scripts/lib/spamassassin.mjs";
import { textOf } from "../support/disguises.mjs";
import { ofClass, seeded, shuffled } from "../support/messages.mjs";
import { characterSvm, tuned } from "./classifiers.mjs";
import { publicCorpora } from "./inputs.mjs";
import { printRow } from "./measure.mjs";
import { TRIALS } from "./trials.mjs";

const MOST_MESSAGES = 5000;
const MOST_CHARACTERS = 2_500_000;
const MAIL_NAMES = ["SpamAssassin-text", "SpamAssassin-mail"];

/** Takes distinct messages in a seeded order until there are enough, and deals them into halves. */
async function halves(labels, messageAt, seed) {
  const [training, held] = [0, 1].map(() => ({ texts: [], labels: [] }));
  const seen = new Set([""]);
  let characters = 0;
  for (const row of shuffled([...labels.keys()], seeded(seed))) {
    if (seen.size > MOST_MESSAGES || characters > MOST_CHARACTERS) break;
    const message = await messageAt(row);
    if (seen.has(textOf(message))) continue;
    seen.add(textOf(message));
    characters += textOf(message).length;
    const half = seen.size % 2 ? held : training;
    half.texts.push(message);
    half.labels.push(labels[row]);
  }
  return { training, held };
}

async function mailCorpora(seed) {
  const files = spamAssassinFiles();
  const read = async (row) => (await parseMail(readFileSync(files[row].path))).message;
  const { training, held } = await halves(
    files.map(({ label }) => label),
    read,
    seed,
  );
  const bare = ({ texts, labels }) => ({ texts: texts.map(textOf), labels });
  return [
    { name: MAIL_NAMES[0], training: bare(training), held: bare(held) },
    { name: MAIL_NAMES[1], training, held },
  ];
}

function commonestWords({ texts }) {
  const counts = new Map();
  for (const message of texts) {
    for (const word of new Set(
      textOf(message)
        .toLowerCase()
        .match(/\p{L}{2,}/gu),
    )) {
      counts.set(word, (counts.get(word) ?? 0) + 1);
    }
  }
  return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)).slice(0, 50);
}

/** Gives each corpus the others' ham, where they share too few common words to be in its language. */
function withForeignHam(corpora) {
  const words = corpora.map(({ training }) => commonestWords(training));
  const isForeign = (a, b) => words[a].filter((word) => words[b].includes(word)).length < 8;
  return corpora.map((corpus, at) => ({
    ...corpus,
    foreign: corpora
      .filter(({ held }, other) => typeof held.texts[0] === "string" && isForeign(at, other))
      .map(({ held }) => ofClass(held, "ham")),
  }));
}

const cell = ({ value, show }) => (Number.isFinite(value) ? show(value) : "–");

function mean(figures) {
  const values = figures.map(({ value }) => value).filter(Number.isFinite);
  return { ...figures[0], value: values.reduce((a, b) => a + b, 0) / values.length };
}

/** `results` has, for each corpus, each classifier's figures by heading. */
function print(kinds, corpora, classifiers, results) {
  const names = classifiers.map(({ name }) => name);
  const means = [];
  for (const kind of kinds) {
    const rows = results.map((result) => result[kind]);
    const headings = Object.keys(rows[0][0]);
    printRow([`Corpus (${names.join(" / ")})`, ...headings], true);
    for (const [at, sides] of rows.entries()) {
      const cells = headings.map((heading) => sides.map((side) => cell(side[heading])).join(" / "));
      printRow([corpora[at].name, ...cells]);
    }
    for (const heading of headings) {
      const meanOf = (_, side) => cell(mean(rows.map((sides) => sides[side][heading])));
      means.push([heading, ...names.map(meanOf)]);
    }
  }
  printRow(["Mean over the corpora", ...names], true);
  for (const row of means) printRow(row);
}

/** In any order: `tuned` to leave scikit-learn out, kinds and corpora to run only those, a seed. */
export async function disguises(...args) {
  const seed = Number(args.find((arg) => /^\d+$/.test(arg)) ?? 0);
  const all = [];
  for (const [name, { texts, labels }] of publicCorpora()) {
    all.push({ name, ...(await halves(labels, (row) => texts[row], seed)) });
  }
  const corpusNames = [...all.map(({ name }) => name), ...MAIL_NAMES];
  const choices = ["tuned", ...Object.keys(TRIALS), ...corpusNames];
  if (args.some((arg) => !choices.includes(arg) && !/^\d+$/.test(arg))) {
    console.error(`The choices are a seed and: ${choices.join(", ")}.`);
    process.exit(2);
  }
  const chosen = (names) =>
    names.some((name) => args.includes(name)) ? names.filter((name) => args.includes(name)) : names;
  const kinds = chosen(Object.keys(TRIALS));
  all.push(...(await mailCorpora(seed)));
  const corpora = withForeignHam(all).filter(({ name }) => chosen(corpusNames).includes(name));
  const classifiers = args.includes("tuned") ? [tuned()] : [tuned(), characterSvm()];

  const results = [];
  for (const corpus of corpora) {
    console.error(`${corpus.name}: training on ${corpus.training.texts.length} messages`);
    const result = Object.fromEntries(kinds.map((kind) => [kind, []]));
    for (const classifier of classifiers) {
      const score = await classifier.train("plain", corpus.training);
      for (const kind of kinds) {
        // A new generator each time, so that both classifiers meet the same messages.
        const random = seeded(1000 + seed);
        result[kind].push(await TRIALS[kind]({ ...corpus, classifier, score, random }));
      }
    }
    results.push(result);
  }
  for (const classifier of classifiers) classifier.close();
  print(kinds, corpora, classifiers, results);
}
