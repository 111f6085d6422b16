// What the ready-made filter, the base, the queue and the suspects are worth on real corpora.

import { Dataset, Queue } from "spamlab";
import { ready as readyFilter } from "spamlab/ready";
import { seeded, shuffled } from "../support/messages.mjs";
import { manyMessages, publicCorpora } from "./inputs.mjs";
import { duration, median, printRow } from "./measure.mjs";

const ENGLISH = ["sms", "youtube", "instagram", "enron"];
const MOST_TESTED = 1000;
const [ASKED, RANDOM] = [100, 400];
const [FLIPPED, REVIEWED] = [50, 60];

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const pick = (values, rows) => rows.map((row) => values[row]);
const languageOf = ({ isEnglish }) => (isEnglish ? "English" : "Other");
const cpuTime = ({ user, system } = process.cpuUsage()) => (user + system) / 1000;

/** The mean of each of the numbers that `trial` gives. */
function overDraws(draws, trial) {
  const results = Array.from({ length: draws }, (_, seed) => trial(seeded(7919 * (seed + 1))));
  return results[0].map((_, at) => mean(results.map((result) => result[at])));
}

function printComparison(cells, ours, plain) {
  printRow([...cells, percent(ours), percent(plain), (ours / plain).toFixed(2)]);
}

/** Rows to test on, and a pool to label, whose first `count` rows hold both classes. */
function draw({ labels }, count, random) {
  for (;;) {
    const rows = shuffled([...labels.keys()], random);
    const cut = Math.min(MOST_TESTED, rows.length >> 2);
    const [test, pool] = [rows.slice(0, cut), rows.slice(cut)];
    if (new Set(pick(labels, pool.slice(0, count))).size === 2) return { test, pool };
  }
}

/** Disposes of the model. */
function errorOf(model, { texts, labels }, rows) {
  const { accuracy } = model.test(pick(texts, rows), pick(labels, rows)).report().values;
  model.dispose();
  return 1 - accuracy;
}

function untrained(corpora, base) {
  printRow(["No training", "Spam missed", "Ham blocked", "Balanced error", "ROC area"], true);
  for (const { name, texts, labels } of corpora) {
    const evaluation = base.test(texts, labels);
    const { spam, ham } = evaluation.report().values;
    const shares = [1 - spam.recall, 1 - ham.recall];
    const area = evaluation.curves().rocArea.toFixed(3);
    printRow([name, ...[...shares, mean(shares)].map(percent), area]);
  }
}

function onBase(corpora, base, draws) {
  printRow(["Corpus", "Language", "Labels", "Draws", "Errors on the base", "Plain", "Ratio"], true);
  for (const [count, repeats] of [
    [20, 5 * draws],
    [200, 2 * draws],
    [2000, draws],
  ]) {
    for (const corpus of corpora.filter(({ labels }) => 0.75 * labels.length >= count)) {
      const errors = overDraws(repeats, (random) => {
        const { test, pool } = draw(corpus, count, random);
        return [{ base }, {}].map((options) =>
          errorOf(corpus.data.train(options, pool.slice(0, count)), corpus, test),
        );
      });
      printComparison([corpus.name, languageOf(corpus), count, repeats], ...errors);
    }
  }
}

/** Answers truly. Gives the model, and the milliseconds that each question took. */
function labelByQueue({ texts, labels }, base) {
  const queue = new Queue(texts, base);
  const [answers, waits] = [[], []];
  while (answers.length < ASKED) {
    const start = cpuTime();
    const question = queue.next(answers);
    waits.push(cpuTime() - start);
    answers.push({ ...question, label: labels[question.row] });
  }
  const model = queue.model(answers);
  queue.dispose();
  return { model, waits };
}

function queued(corpora, base, draws) {
  printRow(
    ["Errors", "Draws", `${ASKED} from the queue`, `${RANDOM} random, plain`, "Ratio"],
    true,
  );
  const all = corpora.map((corpus) => {
    const errors = overDraws(draws, (random) => {
      const { test, pool } = draw(corpus, RANDOM, random);
      const unlabelled = { texts: pick(corpus.texts, pool), labels: pick(corpus.labels, pool) };
      const models = [
        labelByQueue(unlabelled, base).model,
        corpus.data.train({}, pool.slice(0, RANDOM)),
      ];
      return models.map((model) => errorOf(model, corpus, test));
    });
    printComparison([corpus.name, draws], ...errors);
    return errors;
  });
  printComparison(["Mean", draws], ...[0, 1].map((at) => mean(all.map((errors) => errors[at]))));
}

function suspected(corpora, draws) {
  const found = `Of ${FLIPPED} flipped labels, among the first ${REVIEWED} suspects`;
  printRow(["Corpus", "Draws", found, "Fewest"], true);
  for (const { name, texts, labels } of corpora) {
    const counts = Array.from({ length: draws }, (_, seed) => {
      const flipped = new Set(
        shuffled([...labels.keys()], seeded(7919 * (seed + 1))).slice(0, FLIPPED),
      );
      const other = { spam: "ham", ham: "spam" };
      const data = new Dataset(
        texts,
        labels.map((label, row) => (flipped.has(row) ? other[label] : label)),
      );
      const first = data.suspects().rows.slice(0, REVIEWED);
      data.dispose();
      return first.filter((row) => flipped.has(row)).length;
    });
    printRow([name, draws, mean(counts).toFixed(1), Math.min(...counts)]);
  }
}

function waiting(base) {
  printRow(["Queue, CPU time", "Start", "Median question", "Slowest question"], true);
  const messages = manyMessages(20_000);
  const start = cpuTime();
  new Queue(messages.texts, base).dispose();
  const starting = cpuTime() - start;
  const { model, waits } = labelByQueue(messages, base);
  model.dispose();
  printRow([
    "20,000 generated SMS",
    ...[starting, median(waits), Math.max(...waits)].map(duration),
  ]);
}

/** `npm run bench -- ready [DRAWS] [untrained|base|queue|suspects|wait]` */
export async function ready(...args) {
  const draws = Number(args.find(Number) ?? 5);
  const base = await readyFilter();
  const corpora = publicCorpora().map(([name, { texts, labels }]) => {
    const isEnglish = ENGLISH.includes(name);
    return { name, texts, labels, isEnglish, data: new Dataset(texts, labels) };
  });
  const english = corpora.filter(({ isEnglish }) => isEnglish);
  const tables = {
    ...(english.length > 0 && {
      untrained: () => untrained(english, base),
      base: () => onBase(corpora, base, draws),
      queue: () => queued(english, base, draws),
      suspects: () => suspected(english, draws),
    }),
    wait: () => waiting(base),
  };
  const names = args.filter((arg) => !Number(arg));
  if (names.some((name) => !Object.hasOwn(tables, name)))
    throw new Error(`The tables are: ${Object.keys(tables).join(", ")}.`);
  for (const name of names.length > 0 ? names : Object.keys(tables)) tables[name]();
}
