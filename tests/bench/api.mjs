import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as spamlab from "spamlab";
import { readLabelled, readMail } from "spamlab/readers";
import { ready } from "spamlab/ready";
import wink from "wink-naive-bayes-text-classifier";
import { fromCsv, root, scratchFile, toCsv } from "../support/files.mjs";
import { python } from "../support/programs.mjs";
import {
  longMessages,
  mailFiles,
  otherCorpora,
  otherScripts,
  shortMessages,
  splitOf,
  toLabel,
} from "./inputs.mjs";
import { beside, duration, median, medians, megabytes, printRow } from "./measure.mjs";
import { bareLoop, latinWords, peers, unicodeWords } from "./peers.mjs";

const MODELS = ["bernoulli", "textbook", "tuned"];
const PEERS = Object.keys(peers);

const titleOf = ({ name, texts }) => `${name}, ${megabytes(Buffer.byteLength(texts.join("")))}`;
const againstPeers = (ms) => MODELS.map((model) => beside(ms[model], Math.min(ms.bayes, ms.wink)));

/** The milliseconds that a script of this folder prints, in a process of its own. */
const inNewProcess = (script, ...args) =>
  Number(execFileSync(process.execPath, [join(root, "tests", "bench", script), ...args]));

export async function first() {
  printRow(["Train + predict, median of a process's first nine calls", ...PEERS, ...MODELS], true);
  for (const input of [shortMessages(), ...otherCorpora(), await longMessages()]) {
    const path = scratchFile("split.json", JSON.stringify(splitOf(input)));
    // Short calls vary most from one process to the next.
    const rounds = Array.from({ length: input.texts.join("").length < 1e6 ? 3 : 1 }, () =>
      [...PEERS, ...MODELS].map((name) => [name, inNewProcess("first-calls.mjs", name, path)]),
    );
    const ms = Object.fromEntries(
      rounds[0].map(([name], at) => [name, median(rounds.map((round) => round[at][1]))]),
    );
    printRow([titleOf(input), ...PEERS.map((name) => duration(ms[name])), ...againstPeers(ms)]);
  }
}

export async function training() {
  printRow(["Train + predict, warm", ...PEERS, "scikit-learn", "Bare loop", ...MODELS], true);
  for (const input of [
    shortMessages(),
    ...otherCorpora(),
    await longMessages(),
    ...otherScripts(),
  ]) {
    const { training: part, held } = splitOf(input);
    const tokenizer = input.isUnicode ? unicodeWords : latinWords;
    const models = input.isUnicode ? ["tuned"] : MODELS;
    const ms = await medians(
      Object.fromEntries([
        ...Object.entries({ ...peers, bareLoop }).map(([name, peer]) => [
          name,
          async () => (await peer(...part, tokenizer))(held),
        ]),
        ...models.map((model) => [
          model,
          async () => (await spamlab.train(...part, { model })).predict(held),
        ]),
      ]),
    );
    const pattern = input.isUnicode ? "[一-鿿]|[\\w']+" : "[a-z0-9']+";
    const sklearn = Number(
      python(
        [join(root, "tests", "sklearn", "timing.py")],
        JSON.stringify({ training: part, held, pattern }),
      ),
    );
    printRow([
      titleOf(input),
      ...[ms.bayes, ms.wink, sklearn, ms.bareLoop].map(duration),
      ...againstPeers(ms),
    ]);
  }
}

async function winkTasks({ training: part, held }) {
  const predict = await peers.wink(...part, latinWords);
  const file = predict.classifier.exportJSON();
  return {
    "Classify a batch": () => predict(held),
    "Classify one": (text) => predict.classifier.predict(text),
    Save: () => predict.classifier.exportJSON(),
    Load: () => {
      const loaded = wink();
      loaded.importJSON(file);
      loaded.consolidate();
    },
  };
}

async function ourTasks({ training: part, held, heldLabels }, { texts, labels }, model) {
  const trained = await spamlab.train(...part, { model });
  const file = trained.save();
  const base = await ready();
  const tasks = {
    Evaluate: async () => (await spamlab.evaluate(texts, labels, { model })).report(),
    "Cross-validate, 5 folds": async () =>
      (await spamlab.evaluate(texts, labels, { model, folds: 5 })).report(),
    "Classify a batch": () => trained.predict(held),
    "Classify one": (text) => trained.classify(text),
    Explain: (text) => trained.explain(text),
    "Learn and take back": (text) => {
      trained.learn(text, "spam");
      trained.unlearn(text, "spam");
    },
    Save: () => trained.save(),
    Load: async () => (await spamlab.load(file)).dispose(),
    "Test on a batch": () => trained.test(held, heldLabels).report(),
    "Load and teach a batch": async () => {
      const copy = await spamlab.load(file);
      copy.teach(held, heldLabels);
      copy.dispose();
    },
  };
  if (model !== "tuned") return { ...tasks, Trace: (text) => trained.trace(text) };
  return {
    ...tasks,
    "Train on the ready-made base": async () => (await spamlab.train(...part, { base })).dispose(),
    "Find suspect labels": () => {
      const data = new spamlab.Dataset(texts, labels);
      data.suspects();
      data.dispose();
    },
  };
}

function fiveFunctionTasks({ training: [texts, labels] }) {
  const pairs = texts.map((text, row) => [text, labels[row] === "spam"]);
  const spams = pairs.filter((pair) => pair[1]).length;
  const totals = [spams, pairs.length - spams];
  const counts = spamlab.count_words(pairs);
  const probs = spamlab.word_probabilities(counts, ...totals);
  return {
    tokenize: (text) => spamlab.tokenize(text),
    count_words: () => spamlab.count_words(pairs),
    word_probabilities: () => spamlab.word_probabilities(counts, ...totals),
    spam_probability: (text) => spamlab.spam_probability(probs, text, ...totals),
    naiveBayes_classify: (text) => spamlab.naiveBayes_classify(probs, text, ...totals),
  };
}

/** A task that takes a text is run on 200 held-out ones, and timed per message. */
async function timeEach(tasks, held) {
  const some = held.slice(0, 200);
  const overSome = (task) => () => {
    for (const text of some) task(text);
  };
  const ms = await medians(
    Object.fromEntries(
      Object.entries(tasks).map(([name, task]) => [name, task.length ? overSome(task) : task]),
    ),
    3,
  );
  return Object.fromEntries(
    Object.entries(ms).map(([name, time]) => [
      name,
      tasks[name].length ? time / some.length : time,
    ]),
  );
}

export async function features() {
  const fives = [];
  for (const input of [shortMessages(), await longMessages()]) {
    const split = splitOf(input);
    const theirs = await timeEach(await winkTasks(split), split.held);
    const ours = [];
    for (const model of ["bernoulli", "tuned"])
      ours.push(await timeEach(await ourTasks(split, input, model), split.held));
    printRow([input.name, "wink", "bernoulli", "tuned"], true);
    for (const name of new Set(ours.flatMap(Object.keys)))
      printRow([name, beside(theirs[name]), ...ours.map((ms) => beside(ms[name], theirs[name]))]);
    const regex = {
      "A regex and a Set": (text) => new Set(text.toLowerCase().match(/[a-z0-9']+/g)),
    };
    fives.push([input.name, await timeEach({ ...regex, ...fiveFunctionTasks(split) }, split.held)]);
  }
  printRow(["The five functions", ...fives.map(([name]) => name)], true);
  for (const name of Object.keys(fives[0][1]))
    printRow([name, ...fives.map(([, ms]) => duration(ms[name]))]);
}

export async function readers() {
  printRow(["`readLabelled`", "Papa Parse, told the layout", "spamlab"], true);
  for (const input of [shortMessages(), await longMessages()]) {
    const bytes = input.path ? readFileSync(input.path) : Buffer.from(toCsv(input));
    const ms = await medians({
      papa: () => fromCsv(bytes, input.path && "windows-1252"),
      ours: async () => await readLabelled({ name: "messages.csv", bytes }),
    });
    printRow([titleOf(input), duration(ms.papa), beside(ms.ours, ms.papa)]);
  }
  const mails = mailFiles()
    .filter((_, at) => at % 20 === 0)
    .map(({ path }) => readFileSync(path));
  const { all } = await medians({
    async all() {
      for (const mail of mails) await readMail(mail);
    },
  });
  printRow(["`readMail`, one raw e-mail", "–", duration(all / mails.length)]);
}

function msOf(task) {
  const start = performance.now();
  task();
  return performance.now() - start;
}

export async function untrained() {
  const { name, texts, labels } = toLabel();
  const base = await ready();
  let queue;
  const start = msOf(() => {
    queue = new spamlab.Queue(texts, base);
  });
  const answers = [];
  const waits = Array.from({ length: 100 }, () =>
    msOf(() => {
      const question = queue.next(answers);
      answers.push({ ...question, label: labels[question.row] });
    }),
  );
  printRow(["The ready-made filter and the queue", "Time"], true);
  for (const [task, ms] of Object.entries({
    "From the import to a first verdict, in a new process": median(
      Array.from({ length: 5 }, () => inNewProcess("first-verdict.mjs")),
    ),
    ...(await medians({ "Load it again": async () => (await ready()).dispose() })),
    [`Start a queue on ${name}`]: start,
    "Next message, median of 100": median(waits),
    "Next message, slowest": Math.max(...waits),
    "Make the queue's model": msOf(() => queue.model(answers)),
  }))
    printRow([task, duration(ms)]);
}
